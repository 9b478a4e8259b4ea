// Finished games and their recordings.
#pragma once

#include <set>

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
GameId undated_id(std::uint64_t hash);
std::optional<Timestamp> date_in(GameId id);

// `recording` is a sealed blob. Returns false if the game is already there, and then mends its recording.
bool insert_game(Connection& connection, const GameRow& row, std::string_view recording);
// After every game of its board, whatever the dates say.
void append_game(Connection& connection, const FinishedGame& game, std::string_view recording);
// With its recording and its analysis.
void delete_game(Connection& connection, const GameRow& row);

Salvaged<std::vector<Category>> read_categories(Connection& connection);
// In the order played.
Salvaged<std::vector<FinishedGame>> read_history(Connection& connection, const Category& category);
// Those that meet an SQL condition, board by board. Returns how many were damaged.
int read_games(Connection& connection, std::string_view condition, const std::function<void(GameRow&&)>& use);
// Those of every board, by place.
Salvaged<std::vector<GameRow>> salvage_games(Connection& connection);
void sort_by_date(std::vector<GameRow>& rows);

std::string read_recording_blob(Connection& connection, GameId id);
Recording recording_in(std::string_view blob, const FinishedGame& game);
// Empty if it is damaged or gone.
std::optional<Recording> find_recording(Connection& connection, const FinishedGame& game);

// Lets a sound copy take the place of a game whose score is damaged, and so would pass for stored already.
class DamagedGames {
public:
    explicit DamagedGames(Connection& connection);
    // Before inserting the game with this id.
    void make_way_for(Connection& connection, GameId id);

private:
    std::optional<std::set<GameId>> sound_;  // Empty if all are.
};

}  // namespace mines::store
