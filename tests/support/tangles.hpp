#pragma once

#include "rules/game.hpp"

namespace mines::testing {

// A game past the solver's budget, with no provable cell: a 4 on every other cell of every other row ties the
// whole board together. The mines are in the even rows' odd columns, and the odd rows' even ones.
inline Game tangled_game(Mode mode = Mode::Classic) {
    const Grid grid{61, 61};
    std::vector<Pointer> mines;
    for (Pointer cell = 1; cell < grid.cells(); cell += 2) mines.push_back(cell);
    Game game(BoardSpec{.grid = grid, .mines = static_cast<int>(mines.size()), .mode = mode});
    game.lay(Layout::with_mines_at(grid, mines));
    for (int y = 1; y < grid.height; y += 2) {
        for (int x = 1; x < grid.width; x += 2) game.apply({Action::Open, grid.at(x, y)});
    }
    return game;
}

}  // namespace mines::testing
