// Games drawn as text.
#pragma once

#include <string>
#include <vector>

#include "rules/game.hpp"

namespace mines::testing {

using Picture = std::vector<std::string>;

inline Grid grid_of(const Picture& rows) {
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

// * mine, F flagged mine, f flag on a safe cell, . hidden, digit open (by the rules, so a 0 spreads).
inline Game game_from(const Picture& rows) {
    const Grid grid = grid_of(rows);
    std::string cells;
    for (const std::string& row : rows) cells += row;
    std::vector<std::uint8_t> mined;
    for (const char cell : cells) mined.push_back(cell == '*' || cell == 'F');
    Game game(Layout(grid, mined));
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (cells[cell] == 'F' || cells[cell] == 'f') game.apply({Action::ToggleFlag, cell});
    }
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (cells[cell] >= '0' && cells[cell] <= '8') game.apply({Action::Open, cell});
    }
    return game;
}

// The same characters, with X for a mine that was hit and ? for a question mark.
inline Picture picture_of(const Game& game) {
    Picture rows(game.grid().height);
    for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
        const bool mine = !game.layout().empty() && game.layout().has_mine(cell);
        std::string& row = rows[game.grid().y_of(cell)];
        switch (game.cover(cell)) {
            case Cover::Hidden: row += mine ? '*' : '.'; break;
            case Cover::Questioned: row += '?'; break;
            case Cover::Flagged: row += mine ? 'F' : 'f'; break;
            case Cover::Open: row += "012345678X"[game.layout().value(cell)]; break;
        }
    }
    return rows;
}

// What a player sees: digit open, F flagged, anything else hidden.
inline Position position_from(const Picture& rows, int mines) {
    Position position{grid_of(rows), mines, {}};
    for (const std::string& row : rows) {
        for (const char cell : row) {
            const std::uint8_t covered = cell == 'F' ? Position::flagged : Position::hidden;
            position.tiles.push_back(cell >= '0' && cell <= '8' ? static_cast<std::uint8_t>(cell - '0')
                                                                : covered);
        }
    }
    return position;
}

}  // namespace mines::testing
