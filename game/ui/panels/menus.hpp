#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

// The level menu and the main menu, which hang from the two ends of the top bar.
void draw_menus(Look& look, Workspace& work, Rect bar);

}  // namespace mines::ui
