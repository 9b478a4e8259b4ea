// The buttons that are always in sight: in the top bar, or under the thumb on an upright phone.
#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int thumb_bar_height = 56;

// The last control's tooltip, with the command's key.
void name_with_key(Look& look, const View& view, const std::string& words, Command command);

int tools_width(const Look& look);
// The daily board, a hint, the settings and the menu, in a row.
Request draw_tools(Look& look, const View& view, Rect area);

// Whether it would hold anything but the tools.
bool wants_thumb_bar(const Look& look, const View& view);
// The switch between opening and flagging, or in a replay the way to its review; with the tools on either
// side, if they are not in the top bar.
Request draw_thumb_bar(Look& look, const View& view, Rect area, bool with_tools);

}  // namespace mines::ui
