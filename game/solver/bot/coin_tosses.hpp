// 50/50s: cells whose mines could be swapped without changing any other number on the board.
#pragma once

#include "solver/bot/guesses.hpp"
#include "solver/bot/weights.hpp"

namespace mines::bot {

// A guess that must be made sooner or later and that nothing can make safer, so it is best made now, for what
// it reveals. no_cell if there is none.
Pointer unavoidable_guess(const Knowledge& knowledge, const Frontier& frontier);

// Sets each `relief`. Dying in a layout that holds a 50/50 loses only half a win, and a guess inside one
// settles it.
void weigh_coin_tosses(Trial& trial, std::span<Guess> guesses, const Weights& weights);

}  // namespace mines::bot
