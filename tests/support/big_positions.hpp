// Positions of any size, for benchmarks.
#pragma once

#include "rules/game.hpp"

namespace mines::testing {

// Openings all over the board, which on a large one leave thousands of components.
inline Position mid_game(Grid grid) {
    Random random(1);
    Game game(
        BoardSpec{.grid = grid, .mines = grid.cells() / 4, .first_click = FirstClick::Opening, .seed = 1});
    game.apply({Action::Open, grid.centre()});
    for (int attempt = 0; attempt < grid.cells() / 40; ++attempt) {
        const Pointer cell = random.below(grid.cells());
        if (game.layout().value(cell) == 0) game.apply({Action::Open, cell});
    }
    return game.position();
}

// A 3 in every fifth row and column: thousands of components, and no safe cell.
inline Position scattered_threes(Grid grid) {
    Position position{grid, grid.cells() / 4, std::vector<std::uint8_t>(grid.cells(), Position::hidden)};
    for (int y = 2; y < grid.height; y += 5) {
        for (int x = 2; x < grid.width; x += 5) position.tiles[grid.at(x, y)] = 3;
    }
    return position;
}

}  // namespace mines::testing
