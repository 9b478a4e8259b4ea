// What the course and the player's own drills have in common.
#pragma once

#include "solver/coach/drills.hpp"

namespace mines::coach {

// Follows hints from `near` until the simplest one shows the pattern. Empty if they run out first.
std::optional<Proof> play_until(Game& game, Pattern pattern, Pointer near, const Effort& effort = {});

// Only provably right flags stay. Plain mines are flagged too, to leave the eye free for the pattern, unless
// finding them is the exercise.
Drill drill_for(Position position, const Proof& proof);

// From a small random board, showing the pattern with nothing harder and little else in the way.
Drill textbook_drill(Pattern pattern, Random& random);

}  // namespace mines::coach
