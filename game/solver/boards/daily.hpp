#pragma once

#include <chrono>

#include "rules/spec.hpp"

namespace mines {

// Everyone's no-guess board for one day. It is the same board only when opened at `first`.
struct DailyBoard {
    BoardSpec spec;
    Pointer first = no_cell;
};

DailyBoard daily_board(std::chrono::year_month_day date);

}  // namespace mines
