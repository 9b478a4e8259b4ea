// Finished games and their recordings.
#pragma once

#include <vector>

#include "records/database/games.hpp"
#include "records/database/store/sqlite.hpp"

namespace mines::store {

// `recording` is a sealed blob. Returns false if the game is already there.
bool insert_game(Connection& connection, const FinishedGame& game, std::string_view recording);

std::vector<Category> read_categories(Connection& connection);
// Oldest first.
std::vector<FinishedGame> read_history(Connection& connection, const Category& category);
std::vector<FinishedGame> read_whole_history(Connection& connection);

std::string read_recording_blob(Connection& connection, GameId id);
Recording read_recording(Connection& connection, const FinishedGame& game);

}  // namespace mines::store
