// What the history says of how a player is getting on.
#pragma once

#include <map>

#include "records/database/statistics.hpp"

namespace mines::app {

using Date = std::chrono::year_month_day;

// The level to suggest: null unless recent games have earned it, and it has not been tried.
const Level* level_earned(const BoardSpec& spec, const Statistics& statistics,
                          std::span<const Category> played);

int helped_wins(const Statistics& statistics);

inline int day_number_of(Date date) {
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

// The calendar goes no further back.
inline constexpr Date first_daily = std::chrono::year(2026) / 1 / 1;

// Of a daily board, played on or after its date.
std::optional<Date> daily_date_of(const BoardSpec& spec, Date played_on);

// How a date's board went: its first win, or else the furthest try.
struct DailyResult {
    FinishedGame game;
    int tries = 0;  // Up to that win.
};

using DailyResults = std::map<Date, DailyResult>;

DailyResults daily_results(const Statistics& statistics);
// Days in a row whose board was cleared on the day itself. Today's does not end it by being still to play.
int daily_streak(const DailyResults& results, Date today);

}  // namespace mines::app
