#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int timeline_height = 52;

// Play, step, speed and a line to scrub, with a mark for each guess and blunder over a band of where the time
// went.
Request draw_timeline(Look& look, const app::ReplayView& replay, Rect area);
Colour colour_of(Verdict verdict, const Theme& theme);

}  // namespace mines::ui
