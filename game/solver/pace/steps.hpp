// A game as a row of clicks, each with what it did and what it took to see that.
#pragma once

#include "solver/pace/time_budget.hpp"

namespace mines::pace {

struct Step {
    int event = 0;
    Pointer cell = no_cell;
    Millis end{};     // On the game's clock. The step starts where the one before ends.
    Millis travel{};  // The rest of the step is its wait.
    // Reading or guessing. Empty if the click got nowhere, so that its thinking served a later one.
    std::optional<TimePart> thought;
    // Flagging or a wasted click. Empty for an opening, which has to be made in any case.
    std::optional<TimePart> chore;
};

// Every click after the first opening, and a last step for any time after those. Also fills in the budget's
// misclicks, and those of its sums that are not by part.
std::vector<Step> steps_of(const Recording& recording, TimeBudget& budget, const Effort& effort);

}  // namespace mines::pace
