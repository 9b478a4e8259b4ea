// Working out, after the fact, what stored games say about the player.
#pragma once

#include "records/database/database.hpp"
#include "solver/effort.hpp"
#include "solver/pace/time_budget.hpp"

namespace mines {

// Finds the time sums of every game that lacks them, and drills in the user's latest imported games. Call it
// on a worker at launch, and after a game, an import, a merge or a claim to a name. What it has done stays
// done if it is cancelled. Returns how many games it analysed; throws Error if nothing can be saved.
int analyse_pending(Database& database, engine::Workers& workers, const Effort& effort = {});

// As drills_from(), but a slip of the hand makes none. `budget` is the recording's.
std::vector<Drill> drills_without_misclicks(const Recording& recording, Mode mode, const TimeBudget& budget,
                                            const Effort& effort = {});

}  // namespace mines
