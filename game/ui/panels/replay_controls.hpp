#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int timeline_height = 52;

// Play, step, speed and a line to scrub, with a mark for each guess and blunder.
Request draw_timeline(Look& look, const app::ReplayView& replay, Rect area);
// The counts, the luck and the moves worth a second look.
Request draw_review(Look& look, const app::ReplayView& replay);

}  // namespace mines::ui
