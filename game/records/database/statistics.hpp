// Everything that the statistics panel shows for one category.
#pragma once

#include <vector>

#include "records/database/games.hpp"

namespace mines {

inline constexpr int best_times_kept = 10;

// One point for each unlabelled win, oldest first.
struct Trends {
    std::vector<int> games;  // Indices into the history.
    std::vector<float> seconds;
    std::vector<float> bbbv_per_second;  // 0 for a game won at the first click.
    std::vector<float> efficiency;
};

struct Statistics {
    std::vector<FinishedGame> history;     // Every game, in the order played.
    std::vector<FinishedGame> best_times;  // Fastest first; of equal times, the earlier.
    Trends trends;

    // Unassisted games on boards that the player could not know. Abandoning one counts as losing it.
    int played = 0;
    int won = 0;
    // Only an unlabelled win extends a streak. Failing on an unknown board ends it, paused or assisted too.
    int current_streak = 0;
    int best_streak = 0;

    // 0 to 1.
    std::optional<double> win_rate() const;
};

// `history` is in the order played.
Statistics statistics_of(std::vector<FinishedGame> history);

enum class HistoryColumn : std::uint8_t { Date, Result, Time, Bbbv, BbbvPerSecond, Efficiency, Labels };

// Indices into the history. Ties go newest first, and games without a figure in that column go last.
// Takes a few milliseconds for 100,000 games, so keep the result until the order or the statistics change.
std::vector<int> sorted_history(const Statistics& statistics, HistoryColumn column, bool descending);

}  // namespace mines
