// Games played on from a picture.
#pragma once

#include "support/pictures.hpp"
#include "support/played_games.hpp"

namespace mines::testing {

inline Recorder playing(const Picture& rows) {
    const Game game = game_from(rows);
    std::vector<Pointer> open;
    std::vector<Pointer> flagged;
    for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
        if (game.is_open(cell)) open.push_back(cell);
        if (game.cover(cell) == Cover::Flagged) flagged.push_back(cell);
    }
    return Recorder(set_up(game.layout(), open, flagged));
}

}  // namespace mines::testing
