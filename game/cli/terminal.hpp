// Colour, size and key-by-key input.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/grid.hpp"

namespace mines::cli {

// The size in characters of the terminal on that file descriptor, if it is one.
std::optional<Grid> terminal_size(int descriptor);

// The part of a board that is shown.
struct View {
    int left = 0;
    int top = 0;
    Grid size;

    // At most `room`, and as near centred on the cell as the board's edges allow.
    static View around(Grid board, Pointer cell, Grid room);
};

// The parameters of a colour escape sequence.
using Ink = std::string_view;
namespace ink {
inline constexpr Ink none{}, bold = "1", faint = "2", red = "1;31", green = "1;32", yellow = "33",
                             inverse = "1;7";
Ink of_number(int number);
}  // namespace ink

class Painter {
public:
    // Paints if standard output is a terminal and NO_COLOR does not object.
    static Painter for_output();

    std::string operator()(Ink colour, std::string_view text) const;

private:
    bool enabled_ = false;
};

// While one exists, keys arrive without Enter or echo and output goes to a screen of its own. The terminal
// is put back even if a signal ends or suspends the program.
class FullScreen {
public:
    FullScreen();
    ~FullScreen();
    FullScreen(const FullScreen&) = delete;
    FullScreen& operator=(const FullScreen&) = delete;

    void show(std::string_view lines) const;
    // Waits for keys. Returns none if the screen only needs drawing again, and nothing when input ends.
    std::optional<std::string> read_keys();

private:
    bool ended_ = false;
};

}  // namespace mines::cli
