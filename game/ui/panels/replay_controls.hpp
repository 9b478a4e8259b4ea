#pragma once

#include "ui/activities/replay_viewer.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

inline constexpr int timeline_height = 52;

// Play, step, speed and a line to scrub, with a mark for each guess and blunder.
void draw_timeline(Look& look, ReplayViewer& viewer, Rect area);
// The counts, the luck and the moves worth a second look.
void draw_review(Look& look, ReplayViewer& viewer);

}  // namespace mines::ui
