#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

enum class Menu : std::uint8_t { None, Main, Level };

// The level menu and the main menu, each beside its button.
Request draw_menus(Look& look, const View& view, Menu to_open, bool tools_are_below);

}  // namespace mines::ui
