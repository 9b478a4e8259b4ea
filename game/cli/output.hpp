// Standard output and error.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "rules/grid.hpp"

namespace mines::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_usage = 2;

// Writes at once. Throws Error if it cannot, so that a full disk does not pass for success.
void print(std::string_view text);
// One line on standard error.
void complain(std::string_view cause);

// Prints each file's report. A file that throws Error is named on standard error and does not stop the rest.
int report_on_each(std::span<const std::string> files,
                   const std::function<std::string(const std::string& file)>& report);

// Outside text, such as a file's name, on one line and unable to command a terminal.
std::string shown(std::string_view text);
// "3,4".
std::string place_text(Grid grid, Pointer cell);
// "30x16/99".
std::string board_text(Grid grid, int mines);
// "1 mine", "2 mines".
std::string count_text(std::int64_t count, std::string_view one, std::string_view many);

}  // namespace mines::cli
