#pragma once

#include "solver/coach/review.hpp"
#include "solver/odds/tracker.hpp"

namespace mines::coach {

// What a move stakes: that the cells it opens are safe and, for a chord, that its flags are right.
struct Stake {
    Neighbours opened;
    Neighbours flags;
};

Stake stake_of(const Game& game, const Move& move);

// Grades moves. Finding the simplest safe cell, or the bot's guess, takes a look at the whole board, and a
// game has only so many of those: more than it can use, unless the board is very large.
class Judge {
public:
    Judge(Grid grid, Tracker& tracker, const Effort& effort);

    // All of a move's grade but its place in the game. The tracker must be up to date with the game.
    GradedMove grade(const Game& game, const Stake& stake);

private:
    bool may_look_at_board(const Game& game, const Stake& stake);
    Pointer safe_cell_for(const Game& game, const Stake& stake, Pointer near);
    void find_better_guess(GradedMove& move, const Position& position);
    void weigh_risk(GradedMove& move, const Stake& stake);

    Tracker& tracker_;
    Effort effort_;
    int looks_left_;
};

}  // namespace mines::coach
