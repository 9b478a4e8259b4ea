// Where a game's time went. docs/speed.md explains the model.
#pragma once

#include "rules/time_sums.hpp"
#include "solver/effort.hpp"

namespace mines {

// A stretch of the game's clock, spent on one thing.
struct TimeSpent {
    int event = 0;           // The click that it led to; play_back(recording, event) is the game just before.
    Pointer cell = no_cell;  // The cell that it was spent on; no_cell off the board, or after the last move.
    Millis start{};
    Millis length{};
    TimePart part = TimePart::Guessing;

    bool operator==(const TimeSpent&) const = default;
};

// A click that went astray: a slip of the hand, which says nothing of how the player read the board.
struct Misclick {
    int event = 0;
    Pointer cell = no_cell;
    Pointer meant = no_cell;  // The neighbour on which that click was provably right.

    bool operator==(const Misclick&) const = default;
};

struct TimeBudget {
    TimeSums sums;
    std::vector<TimeSpent> moments;   // End to end, from 0 to the game's time. None is empty.
    std::vector<Misclick> misclicks;  // In order. A chord that a slipped flag made fatal is one too.

    bool is_misclick(int event) const;
};

// If cancelled, it is the budget of the game so far.
TimeBudget time_budget(const Recording& recording, const Effort& effort = {});

// For a heat map: the time spent on each cell, by pointer, in one part or in all.
std::vector<Millis> time_by_cell(const TimeBudget& budget, Grid grid, std::optional<TimePart> part = {});
// The moments of one part, longest first.
std::vector<TimeSpent> longest_moments(const TimeBudget& budget, TimePart part, std::size_t most);

}  // namespace mines
