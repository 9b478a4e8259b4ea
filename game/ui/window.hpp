// All that main() needs of the window, without SDL's headers.
#pragma once

#include "text/launch.hpp"

namespace mines::ui {

// Plays until the window is closed. Throws if there is no display.
int run_window(const WindowRequest& request);

}  // namespace mines::ui
