// Standard output and error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rules/error.hpp"
#include "rules/grid.hpp"

namespace mines::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_usage = 2;

struct OutputError : Error {
    using Error::Error;
};

// Writes at once. Throws OutputError if it cannot, so that a full disk does not pass for success.
void print(std::string_view text);
// To standard error. If that fails, there is nowhere left to say so.
void print_aside(std::string_view text);
// One line on standard error.
void complain(const Message& cause);
// "FILE: cause".
Message about_file(std::string_view file, const Message& cause);

// Work on several files, where a bad one does not stop the rest.
class FileRun {
public:
    // If the work throws Error, the file is named on standard error.
    void attempt(std::string_view file, const std::function<void()>& work);
    void refuse(std::string_view file, const Message& cause);
    int exit_status() const { return status_; }

private:
    int status_ = exit_success;
};

// Outside text, such as a file's name, on one line and unable to command a terminal.
std::string shown(std::string_view text);
// "3,4".
std::string place_text(Grid grid, Pointer cell);
// "30x16/99".
std::string board_text(Grid grid, int mines);

}  // namespace mines::cli
