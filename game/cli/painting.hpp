// Text for a terminal: its colours, and what fits.
#pragma once

#include <string>
#include <string_view>

#include "rules/grid.hpp"

namespace mines::cli {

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
    // Paints only if standard output takes colour.
    static Painter for_output();

    std::string operator()(Ink colour, std::string_view text) const;

private:
    bool enabled_ = false;
};

// A line that the terminal cuts at its edge, however wide its characters are.
std::string unwrapped(std::string_view line);
// Lines that replace all that is on the screen.
std::string screenful(std::string_view lines);

}  // namespace mines::cli
