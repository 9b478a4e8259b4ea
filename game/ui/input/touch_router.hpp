#pragma once

#include <functional>

#include "app/action.hpp"
#include "engine/drag_scroll.hpp"
#include "engine/gestures.hpp"
#include "ui/input/target.hpp"

namespace mines::ui {

// Gives each gesture to the board, the camera or ImGui, by where its first finger landed. ImGui gets no press
// until the gesture is known not to be a scroll.
class TouchRouter {
public:
    // `settle` lays out until ImGui has acted on what it was fed.
    TouchRouter(const engine::Window& window, Look& look, BoardView& board, std::function<void()> settle)
        : window_(window), look_(look), board_(board), settle_(std::move(settle)) {}

    std::optional<app::Touch> handle(const SDL_TouchFingerEvent& event);
    // Call every frame, for a long press.
    std::optional<app::Touch> wait(engine::Stamp now) { return follow(gestures_.wait(now), now); }
    // The fingers that are down will do nothing more.
    void cancel();
    void tick() { scroll_.tick(); }

    Owner owner() const { return owner_; }
    bool is_animating() const { return scroll_.is_coasting(); }
    bool may_hold() const { return gestures_.may_hold(); }
    std::optional<LongPress> long_press(engine::Stamp now) const;

private:
    struct GuiTap {
        Target target;
        Point pixel;
        engine::Stamp stamp = 0;
    };

    struct Pinch {
        Point place;
        double tile_per_spread = 0;
    };

    std::optional<app::Touch> follow(const engine::Gesture& gesture, engine::Stamp stamp);
    void land(Point pixel, engine::Stamp stamp);
    void tap_gui(Point pixel, engine::Stamp stamp);
    void drag(const engine::Gesture& gesture, engine::Stamp stamp);
    void pinch(const engine::Gesture& gesture);
    void leave_gui();

    const engine::Window& window_;
    Look& look_;
    BoardView& board_;
    std::function<void()> settle_;
    engine::Gestures gestures_;
    engine::DragScroll scroll_;
    Owner owner_ = Owner::Nobody;
    Point place_;  // On the board, as the first finger landed.
    Pinch pinch_;
    std::optional<GuiTap> last_tap_;
};

}  // namespace mines::ui
