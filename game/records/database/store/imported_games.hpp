// Imported games: keeping each only once, and listing them by player and by import.
#pragma once

#include "records/database/imports.hpp"
#include "records/database/store/game_table.hpp"

namespace mines::store {

// The games that were played here, so that one is known when it comes back from a file. Two imported copies
// of a game need no search, as they have the same id.
class OwnGames {
public:
    explicit OwnGames(Connection& connection);

    // Whether one of them is this game or, if it is unfinished, begins with it. `blob` gives its recording.
    bool hold(Connection& connection, const FinishedGame& imported,
              const std::function<std::string()>& blob) const;

private:
    struct Entry {
        std::array<int, 7> key;  // The board, its measures, and last the time.
        GameId id;
    };

    std::vector<Entry> entries_;  // By key.
};

// Returns how many were new.
int insert_imported(Connection& connection, const OwnGames& own, DamagedGames& damaged, ImportId import_id,
                    std::span<const PackedGame> games);
// After a merge: removes the imported copies of games played here, and returns how many.
int delete_imported_twins(Connection& connection);

std::vector<GameRow> games_of_import(Connection& connection, ImportId import_id);
Salvaged<std::vector<Import>> read_imports(Connection& connection);
Salvaged<std::vector<PlayerName>> read_players(Connection& connection);

}  // namespace mines::store
