// Everything that the statistics panel shows for one category.
#pragma once

#include <vector>

#include "records/database/games.hpp"

namespace mines {

inline constexpr int best_times_kept = 10;

// One point for each win that can set a record, oldest first.
struct Trends {
    std::vector<int> games;  // Indices into the history.
    std::vector<float> seconds;
    std::vector<float> bbbv_per_second;  // 0 for a game won at the first click.
    std::vector<float> efficiency;
};

// The mean time of so many wins in a row. Both are empty until there have been that many.
struct RollingAverage {
    int wins = 0;
    std::optional<Millis> latest;
    std::optional<Millis> best;

    bool operator==(const RollingAverage&) const = default;
};

inline constexpr int most_time_bars = 24;

// Bar i counts the wins from start + i * step up to the next bar. The step is a round number.
struct TimeDistribution {
    Millis start{};
    Millis step{};
    std::vector<int> wins;
    bool last_is_open = false;  // The last bar also holds the few that were slower still.

    bool operator==(const TimeDistribution&) const = default;
};

struct Statistics {
    std::vector<FinishedGame> history;  // Every game, whoever played it, in the order played.

    // Of the wins that can set a record. Lists have the best first; of equals, the earlier.
    std::vector<FinishedGame> best_times;
    std::vector<FinishedGame> best_no_flag_times;
    std::vector<FinishedGame> best_bbbv_per_second;
    std::vector<FinishedGame> best_efficiency;
    Trends trends;
    std::array<RollingAverage, 3> averages{{{5}, {12}, {100}}};
    TimeDistribution distribution;

    // Unassisted games played here, on boards that the player could not know. Abandoning one counts as losing
    // it. Imported games are left out, as people save their wins and not their losses.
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

enum class HistoryColumn : std::uint8_t {
    Date,
    Result,
    Time,
    Bbbv,
    BbbvPerSecond,
    Efficiency,
    Labels,
    Progress,
    Player
};

// A game is listed if it meets all of these.
struct HistoryFilter {
    std::optional<Status> result;  // Status::Playing means abandoned.
    bool only_no_flag = false;
    bool only_users = false;
    std::optional<std::string> player;  // Imported under this name.
    Labels with;                        // All of them. Label::Imported here lists imported games,
    Labels without;                     // and here those played here.
    bool shows_instant_restarts = false;

    bool admits(const FinishedGame& game) const;
    bool operator==(const HistoryFilter&) const = default;
};

// Indices into the history. Ties go newest first, and games without a figure in that column go last: an
// instant restart has no 3BV/s or efficiency. Takes a few milliseconds for 100,000 games, so keep the result
// until the order, the filter or the statistics change.
std::vector<int> sorted_history(const Statistics& statistics, HistoryColumn column, bool descending,
                                const HistoryFilter& filter = {});

}  // namespace mines
