#include "solver/pace/slips.hpp"

#include "solver/pace/hand.hpp"
#include "solver/pace/time_budget.hpp"

namespace mines {
namespace {

// Instant, where a time budget reads the whole game.
bool may_be_slip(const GradedMove& move, const Recording& recording) {
    if (move.verdict == Verdict::Proven) return false;
    const auto events = std::span(recording.events).first(move.event + 1);
    return move.is_chord ||
           pace::near_misses(events, recording.layout.grid(), move.cell, recording.rules.cell_size).size() >
               0;
}

}  // namespace

Review with_slips(Review review, const Recording& recording, const Effort& effort) {
    std::optional<TimeBudget> budget;
    for (GradedMove& move : review.moves) {
        if (!may_be_slip(move, recording)) continue;
        if (!budget) budget = time_budget(recording, effort);
        move.is_slip = budget->is_misclick(move.event);
    }
    return review;
}

std::optional<Loss> with_slip(std::optional<Loss> loss, const Recording& recording, const Effort& effort) {
    if (!loss || !may_be_slip(loss->move, recording)) return loss;
    const TimeBudget budget = time_budget(recording, effort);
    if (!budget.is_misclick(loss->move.event)) return loss;
    loss->cause = Loss::Cause::Slip;
    loss->move.is_slip = true;
    loss->better = loss->move.is_chord ? no_cell : budget.misclicks.back().meant;
    loss->clues.clear();
    return loss;
}

}  // namespace mines
