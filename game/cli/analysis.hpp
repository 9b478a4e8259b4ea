#pragma once

#include <optional>

#include "solver/coach/hint.hpp"
#include "solver/odds/odds.hpp"

namespace mines::cli {

struct Analysis {
    int board = 0;  // Its place in a file of several, from 1; otherwise 0.
    Position position;
    Odds odds;
    double solve_ms = 0;  // The odds alone.
    // Both are left empty by --only-probabilities.
    Pointer best = no_cell;
    std::optional<Advice> advice;
};

}  // namespace mines::cli
