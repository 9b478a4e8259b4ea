#pragma once

#include "engine/distance.hpp"
#include "engine/system/clock.hpp"

struct ImGuiWindow;

namespace engine {

// Scrolls an ImGui window with a finger, and lets it coast after a flick.
class DragScroll {
public:
    // Takes hold of the hovered window. Returns false if the drag is not one to scroll it.
    bool grab(Point start, Point travel, Stamp stamp);
    void drag(double pixels, Stamp stamp);
    void let_go(Stamp stamp);
    void stop() { coasting_ = 0; }

    void tick();
    bool is_coasting() const { return coasting_ != 0; }

private:
    // Returns false at either end.
    bool scroll_by(double pixels);

    ImGuiWindow* window_ = nullptr;  // ImGui never frees one.
    double scroll_ = 0;              // ImGui's own is rounded, and a frame late.
    Stamp measured_at_ = 0;
    double travel_ = 0;  // Since then.
    // In pixels a millisecond.
    double speed_ = 0;
    double coasting_ = 0;
};

}  // namespace engine
