// What the speed coach finds in stored games. game/history works it out.
#pragma once

#include <vector>

#include "records/database/games.hpp"
#include "rules/time_sums.hpp"

namespace mines {

// Analysing a larger game unasked would keep the fans running.
inline constexpr int most_cells_analysed = 10'000;
// Drills come from this many of the user's imported games, the most recent.
inline constexpr int imported_games_drilled = 30;

// The user's games, but for those that are assisted, repeated, variants, instant restarts or too large.
struct PlayedTime {
    std::vector<LevelSums> levels;  // Smallest board first.
    int pending = 0;                // Games that are not in the sums until analyse_pending() has seen them.
};

struct PendingGame {
    FinishedGame game;
    bool needs_drills = false;
};

struct GameAnalysis {
    PendingGame of;
    TimeSums sums;  // Of no games, if its moves are damaged.
    std::vector<Drill> drills;
};

}  // namespace mines
