// Games that come from replay files, and whose they are.
#pragma once

#include <functional>
#include <vector>

#include "records/database/games.hpp"

namespace mines {

// A name under which games were imported.
struct PlayerName {
    std::string name;  // Empty for files that name nobody.
    int games = 0;
    bool is_users = false;
    bool is_decided = false;  // The user has said, one way or the other.

    bool operator==(const PlayerName&) const = default;
};

struct Import {
    ImportId id = 0;
    Timestamp date;
    int games = 0;

    bool operator==(const Import&) const = default;
};

// A replay, ready to be stored.
struct PackedGame {
    FinishedGame game;  // Its id comes from the mines, the openings and the time, and so not from the format.
    std::string recording;
};

// Scores and encodes it, which is most of the work of storing it. Any thread. Of `game`, it keeps the date,
// the mode, the first click, the labels and the player. Throws Error if nothing was opened.
PackedGame pack_game(const Recording& recording, FinishedGame game);

struct OpenImport {
    ImportId id = 0;
    Timestamp date;
    // Stores those that the history lacks, and returns how many. One call at a time; throws Error.
    std::function<int(std::span<const PackedGame>)> add;
};

}  // namespace mines
