#pragma once

#include "solver/coach/review.hpp"
#include "solver/odds/odds.hpp"

namespace mines::coach {

// What a move stakes: that the cells it opens are safe and, for a chord, that its flags are right.
struct Stake {
    Neighbours opened;
    Neighbours flags;
};

Stake stake_of(const Game& game, const Move& move);

// All of a move's grade but its place in the game.
GradedMove judge(const Position& position, const Odds& odds, const Stake& stake, const Effort& effort);

}  // namespace mines::coach
