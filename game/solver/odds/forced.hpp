#pragma once

#include "solver/odds/odds.hpp"

namespace mines {

// Whether opening the cell is a guess that the player cannot avoid: no cell is provably safe, or the cell
// lies in an enclosed region, such as a 50/50, about which nothing outside it could ever tell more.
// False for a cell that is open, provably safe or provably a mine.
bool is_forced_guess(const Position& position, const Odds& odds, Pointer cell);

// The cells that are Uncertain or Unknown.
struct Doubts {
    std::span<const Certainty> certainty;  // By pointer, of all cells.
    int cells = 0;
    int mines = 0;
    Pointer first = 0;  // None comes before this.
};

// The second case alone, for a cell in doubt.
bool is_enclosed(const Position& position, const Doubts& doubts, Pointer cell);

}  // namespace mines
