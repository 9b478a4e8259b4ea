#pragma once

#include <functional>

#include "cli/requests.hpp"

namespace mines::cli {

// Does what the arguments ask, reports any failure, and returns the exit status. The window is passed in so
// that nothing here depends on it.
int run_command_line(const std::vector<std::string>& arguments,
                     const std::function<int(const WindowRequest&)>& open_window);

}  // namespace mines::cli
