#pragma once

#include "solver/boards/sweeper.hpp"
#include "solver/effort.hpp"

namespace mines::boards {

// Changes the board that the sweeper has just started, wherever it gets stuck, so that it falls to steps of
// at most `limit`, which is Easy or Medium. It ends with the mine count that the sweeper was given,
// however many mines it began with. False if that failed or was cancelled.
bool repair(Sweeper& sweeper, Grade limit, Random& random, const Effort& effort);

}  // namespace mines::boards
