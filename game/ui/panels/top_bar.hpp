#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

inline constexpr int top_bar_height = 56;

// Level and mode; counter, face and clock; the panels' buttons.
void draw_top_bar(Look& look, Workspace& work, Rect area, Stamp now);

}  // namespace mines::ui
