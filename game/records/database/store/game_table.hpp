// Finished games and their recordings.
#pragma once

#include "records/database/games.hpp"
#include "records/database/store/salvage.hpp"

namespace mines::store {

struct GameRow {
    FinishedGame game;
    // Orders the games of a board. It is the game's date, unless the clock had been set back.
    Timestamp place;
};

// Holds the date, which `place` may not. Serial numbers keep apart the games of one millisecond.
GameId game_id(Timestamp date, std::uint64_t serial);

// `recording` is a sealed blob. Returns false if the game is already there, and then mends its recording.
bool insert_game(Connection& connection, const GameRow& row, std::string_view recording);
// After every game of its board, whatever the dates say.
void append_game(Connection& connection, const FinishedGame& game, std::string_view recording);

Salvaged<std::vector<Category>> read_categories(Connection& connection);
// In the order played.
Salvaged<std::vector<FinishedGame>> read_history(Connection& connection, const Category& category);
// Those of every board, by place.
Salvaged<std::vector<GameRow>> salvage_games(Connection& connection);

std::string read_recording_blob(Connection& connection, GameId id);
Recording recording_in(std::string_view blob, const FinishedGame& game);

}  // namespace mines::store
