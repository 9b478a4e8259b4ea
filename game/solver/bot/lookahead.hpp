#pragma once

#include "solver/bot/guesses.hpp"
#include "solver/bot/weights.hpp"

namespace mines::bot {

// Judges guesses by each number that they could show and the moves that would follow.
class Lookahead {
public:
    // The trial has just been started, on a position whose undecided cells are all uncertain.
    Lookahead(Trial& trial, const Weights& weights);

    Pointer best_guess();

    // Those that best_guess() chooses among.
    const std::vector<Guess>& guesses() const { return guesses_; }
    double promise_of(const Guess& guess, int later_moves);

private:
    double value_of_opening(Pointer cell, int later_moves, double reach);
    double value_of_position(int moves, double reach);
    std::vector<Guess> next_guesses(double least_safety) const;

    Trial& trial_;
    Weights weights_;
    std::vector<Guess> interior_;
    std::vector<Guess> guesses_;
    int groups_at_first_ = 0;
};

}  // namespace mines::bot
