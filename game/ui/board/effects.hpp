#pragma once

#include "engine/camera.hpp"
#include "rules/grid.hpp"
#include "rules/random.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

// Ripples and confetti. They are decoration, stepped by ticks: the game has always moved on already.
class Effects {
public:
    // `cells` are nearest first.
    void ripple(Pointer origin, std::vector<Pointer> cells);
    void celebrate();
    void clear();

    void tick();
    bool is_running() const { return !ripples_.empty() || !confetti_.empty(); }
    void draw(ImDrawList& list, const engine::View& view, Grid grid, const Look& look, double blend) const;

private:
    struct Ripple {
        Pointer origin;
        std::vector<Pointer> cells;
        int age = 0;
    };

    // Places are shares of the viewport.
    struct Scrap {
        Point previous;
        Point place;
        Point velocity;
        int colour;
    };

    static void draw_ripple(ImDrawList& list, const Ripple& ripple, const engine::View& view, Grid grid,
                            Colour colour, double blend);

    std::vector<Ripple> ripples_;
    std::vector<Scrap> confetti_;
    Random random_{0};
};

}  // namespace mines::ui
