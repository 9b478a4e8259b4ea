#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

enum class Menu : std::uint8_t { None, Main, Level };

// The level menu and the main menu, which hang from the two ends of the top bar.
Request draw_menus(Look& look, const View& view, Rect bar, Menu to_open);

}  // namespace mines::ui
