// How large a board is drawn, which way up, and where beside a second one.
#pragma once

#include "app/view.hpp"
#include "engine/camera.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

inline constexpr int caption_height = 28;

struct Placement {
    engine::Framing framing;
    Point to_side_board;  // From the main one, in pixels.
};

Placement place_board(const app::View& view, Rect room, engine::Size window, bool is_turned,
                      const Look& look);

// These go by the window and not by the room, so that no panel or banner changes the answer.

// Only under fingers: a desktop's window is narrow because its owner wants it so.
bool is_better_turned(const app::View& view, engine::Size window, const Look& look);
// Whether a board is too fine to play while all of it is in sight.
bool starts_zoomed(Grid grid, bool is_turned, engine::Size window, const Look& look);
// Whether it is fine enough for the player's zoom to be kept for the next game.
bool keeps_zoom(Grid grid, bool is_turned, engine::Size window, const Look& look);

// In pixels.
double comfortable_cell(const Look& look);
// No standard level is large.
inline bool is_large(Grid grid) { return std::max(grid.width, grid.height) > 30; }

}  // namespace mines::ui
