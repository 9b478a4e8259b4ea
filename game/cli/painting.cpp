#include "cli/painting.hpp"

#include <fmt/core.h>

#include "engine/system/terminal.hpp"

namespace mines::cli {

View View::around(Grid board, Pointer cell, Grid room) {
    const Grid size{std::clamp(room.width, 1, board.width), std::clamp(room.height, 1, board.height)};
    return {std::clamp(board.x_of(cell) - size.width / 2, 0, board.width - size.width),
            std::clamp(board.y_of(cell) - size.height / 2, 0, board.height - size.height), size};
}

Ink ink::of_number(int number) {
    constexpr std::array<Ink, 9> by_number{faint, "94", "32", "91", "35", "33", "36", "95", "90"};
    return by_number[number];
}

Painter Painter::for_output() {
    Painter painter;
    painter.enabled_ = engine::output_takes_colour();
    return painter;
}

std::string Painter::operator()(Ink colour, std::string_view text) const {
    return enabled_ && !colour.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", colour, text) : std::string(text);
}

std::string unwrapped(std::string_view line) { return fmt::format("\x1b[?7l{}\x1b[?7h", line); }

// Overwrites line by line, as clearing first would flicker.
std::string screenful(std::string_view lines) {
    std::string frame = "\x1b[H";
    for (const char character : lines) {
        if (character == '\n') frame += "\x1b[K";
        frame += character;
    }
    return frame + "\x1b[J";
}

}  // namespace mines::cli
