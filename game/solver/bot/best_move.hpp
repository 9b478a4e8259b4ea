#pragma once

#include "rules/position.hpp"
#include "rules/spec.hpp"
#include "solver/effort.hpp"

namespace mines {

// The covered cell whose opening is most likely to win the game: a provably safe one if there is any. It may
// carry a flag, as flags are not trusted. no_cell if only mines are left. Throws Error if no layout fits.
Pointer best_move(const Position& position, FirstClick first_click = FirstClick::Safe,
                  const Effort& effort = {});

}  // namespace mines
