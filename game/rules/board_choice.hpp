#pragma once

#include "rules/spec.hpp"

namespace mines {

// The parts of a board that a player asked for. Empty means not given. `grid` and `mines` come together.
struct BoardChoice {
    std::optional<Grid> grid;
    std::optional<int> mines;
    std::optional<Mode> mode;
    std::optional<FirstClick> first_click;
    std::optional<Seed> seed;

    // What was not given comes from `usual`. Beside a seed it comes from the defaults instead, since a seed
    // must give the same board whatever a player's settings are.
    BoardSpec applied_to(BoardSpec usual) const {
        BoardSpec board = seed ? BoardSpec{.seed = *seed} : usual;
        board.grid = grid.value_or(board.grid);
        board.mines = mines.value_or(board.mines);
        board.mode = mode.value_or(board.mode);
        board.first_click = first_click.value_or(board.first_click);
        return board;
    }
};

}  // namespace mines
