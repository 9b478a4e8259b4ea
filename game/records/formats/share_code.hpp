// A board as a short text that can be pasted into a chat.
#pragma once

#include <string>
#include <string_view>

#include "rules/layout.hpp"

namespace mines {

struct SharedBoard {
    Layout layout;
    Pointer first = no_cell;  // A safe cell, or no_cell if the board is to start closed.
    Mode mode = Mode::Classic;

    bool operator==(const SharedBoard&) const = default;
};

std::string to_share_code(const SharedBoard& board);
// Ignores white space. Throws Error for anything but a whole, undamaged code.
SharedBoard parse_share_code(std::string_view text);

}  // namespace mines
