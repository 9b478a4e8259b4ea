// What many games say: where the time goes, against faster players, and what to practise.
#pragma once

#include "solver/pace/bands.hpp"

namespace mines {

struct LevelReport {
    Grid grid;
    int mines = 0;
    TimeSums sums;             // Of the games that the rest goes by.
    bool is_estimate = false;  // With few wins, the other games count too, by the 3BV that they solved.
    ByPart<Millis> a_game;     // The mean for a whole board.
    std::optional<Band> band;  // The next faster players, if the level has any.
    // Up to three parts, that with most to win first: against the band, or else of those that can be avoided.
    std::vector<TimePart> advice;
    std::optional<Pattern> sprint;  // The pattern with most to win, single numbers aside.

    Millis time() const { return a_game.total(); }
    // Negative where the player is the faster. Without a band, the whole part, unless it cannot be avoided.
    Millis to_win(TimePart part) const;
};

// Adds one game's sums to those of its level.
void add_game(std::vector<LevelSums>& played, Grid grid, int mines, bool won, const TimeSums& game);

// Empty until the games add up to a whole board.
std::optional<LevelReport> report_on(const LevelSums& level, std::span<const Band> bands = known_bands());
// The levels that have a report, that with the most time played first.
std::vector<LevelReport> reports_on(std::span<const LevelSums> played);

}  // namespace mines
