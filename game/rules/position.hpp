#pragma once

#include <cstdint>
#include <vector>

#include "rules/grid.hpp"

namespace mines {

// All that a player sees, and so all that the solver is given.
struct Position {
    static constexpr std::uint8_t hidden = 10;
    static constexpr std::uint8_t flagged = 11;

    Grid grid;
    int mines = 0;
    std::vector<std::uint8_t> tiles;  // By pointer: an open cell's number, hidden or flagged.

    bool is_open(Pointer cell) const { return tiles[cell] < hidden; }
    bool is_flagged(Pointer cell) const { return tiles[cell] == flagged; }

    bool operator==(const Position&) const = default;
};

}  // namespace mines
