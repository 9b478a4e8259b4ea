// All that main() needs of the window, without SDL's headers.
#pragma once

#include "text/launch.hpp"

namespace mines::ui {

// Plays until the window is closed. Throws if there is no display. A file that cannot be opened is a notice
// in the window, and is passed to `complain` too.
int run_window(const WindowRequest& request, void (*complain)(const Message&));

}  // namespace mines::ui
