// The naive model that the solver is checked against: try every layout. For small positions only.
#pragma once

#include <vector>

#include "rules/layout.hpp"
#include "rules/position.hpp"

namespace mines::testing {

// By pointer, 1 for a mine.
using Mined = std::vector<std::uint8_t>;

// Whether every number beside the cell can still be met, when cells after it are undecided.
inline bool numbers_allow(const Position& position, const Mined& mined, Pointer decided) {
    const auto allows = [&](Pointer number) {
        if (!position.is_open(number)) return true;
        int mines = 0;
        int undecided = 0;
        for (const Pointer cell : position.grid.neighbours(number)) {
            mines += cell <= decided && mined[cell];
            undecided += cell > decided && !position.is_open(cell);
        }
        return mines <= position.tiles[number] && position.tiles[number] <= mines + undecided;
    };
    return std::ranges::all_of(position.grid.neighbours(decided), allows);
}

inline void extend_layouts(const Position& position, Mined& mined, Pointer cell, int mines_left,
                           std::vector<Mined>& found) {
    if (mines_left < 0 || mines_left > position.grid.cells() - cell) return;
    if (cell == position.grid.cells()) return found.push_back(mined);
    for (int mine = position.is_open(cell) ? 0 : 1; mine >= 0; --mine) {
        mined[cell] = static_cast<std::uint8_t>(mine);
        if (numbers_allow(position, mined, cell))
            extend_layouts(position, mined, cell + 1, mines_left - mine, found);
    }
}

// Every layout that fits the numbers and the mine count. Flags count as hidden.
inline std::vector<Mined> all_layouts(const Position& position) {
    std::vector<Mined> found;
    Mined mined(position.tiles.size());
    extend_layouts(position, mined, 0, position.mines, found);
    return found;
}

// By pointer, how many of the layouts have a mine there.
inline std::vector<int> mine_tally(const Position& position, const std::vector<Mined>& layouts) {
    std::vector<int> tally(position.tiles.size());
    for (const Mined& mined : layouts) {
        for (std::size_t cell = 0; cell < mined.size(); ++cell) tally[cell] += mined[cell];
    }
    return tally;
}

// A random board on which each safe cell is open with the given chance. Zeros do not spread.
inline Position random_position(Grid grid, int mines, double open_share, Random& random) {
    Mined mined(grid.cells());
    scatter_mines(mined, mines, {}, random);
    const Layout layout(grid, mined);
    Position position{grid, mines, {}};
    for (const std::uint8_t value : layout.values()) {
        const bool open = value != mine_value && random.fraction() < open_share;
        position.tiles.push_back(open ? value : Position::hidden);
    }
    return position;
}

}  // namespace mines::testing
