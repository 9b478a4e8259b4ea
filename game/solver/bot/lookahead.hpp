#pragma once

#include "solver/bot/trial.hpp"

namespace mines::bot {

// The guess with the best prospects, judged by each number that it could show and the moves that would
// follow. The trial has just been started, on a position whose undecided cells are all uncertain.
Pointer best_guess(Trial& trial);

}  // namespace mines::bot
