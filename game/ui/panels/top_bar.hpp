#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline int top_bar_height(const Look& look) { return look.px(look.is_compact() ? 48 : 56); }

// Level and mode; counter, face and clock; and perhaps the tools.
Request draw_top_bar(Look& look, const View& view, Rect area, bool with_tools);

}  // namespace mines::ui
