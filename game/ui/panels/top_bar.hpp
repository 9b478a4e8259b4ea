#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int top_bar_height = 56;

// Level and mode; counter, face and clock; the panels' buttons.
Request draw_top_bar(Look& look, const View& view, Rect area);

}  // namespace mines::ui
