#include "solver/bot/next_moves.hpp"

namespace mines::bot {
namespace {

constexpr int plenty_of_safe_cells = 6;
constexpr double worst_risk = 0.5;

class NextMovesFinder {
public:
    explicit NextMovesFinder(const Trial& trial) : trial_(trial) {}

    void add_safe(Pointer cell) {
        if (next_.safe_cells >= plenty_of_safe_cells) return;
        const Ring news = news_from(trial_, cell);
        if (news == 0) return;
        ++next_.safe_cells;
        const double opening = chance_all_clear(trial_, cell, news);
        if (opening <= likeliest_opening_) return;
        likeliest_opening_ = opening;
        next_.best_safe_cell = cell;
    }

    void add_interior(Chance chance, int cells) {
        if (chance.certainty == Certainty::Safe) next_.safe_cells += std::min(cells, plenty_of_safe_cells);
        if (chance.certainty != Certainty::Uncertain) return;
        for (int cell = 0; cell < std::min(cells, 2); ++cell) add_guess(chance.probability);
    }

    void add_group(const Group& group) {
        next_.uncertain_groups += group.chance.certainty == Certainty::Uncertain;
        for (const Pointer cell : group.cells.of(trial_.frontier().cells)) {
            if (group.chance.certainty == Certainty::Safe) {
                add_safe(cell);
            } else if (group.chance.probability < next_.second_risk && news_from(trial_, cell) != 0) {
                add_guess(group.chance.probability);
            }
        }
    }

    NextMoves found() const {
        const bool is_solved =
            next_.uncertain_groups == 0 &&
            (trial_.interior_cells() == 0 || trial_.interior_chance().certainty != Certainty::Uncertain);
        return is_solved ? NextMoves{.safe_cells = plenty_of_safe_cells} : next_;
    }

private:
    void add_guess(double risk) {
        if (risk < next_.least_risk) std::swap(risk, next_.least_risk);
        next_.second_risk = std::min(risk, next_.second_risk);
    }

    const Trial& trial_;
    NextMoves next_{.least_risk = worst_risk, .second_risk = worst_risk};
    double likeliest_opening_ = -1;
};

}  // namespace

Ring news_from(const Trial& trial, Pointer cell) {
    constexpr int centre = patch_bit({0, 0});
    const Knowledge& knowledge = trial.knowledge();
    const Ring undecided = knowledge.neighbours_that_are(Certainty::Unknown, cell);
    // A clue that lies wholly among the neighbours has told their mines already.
    Patch untold = patch_of(undecided, centre);
    for (const int bit : Bits(knowledge.clues_of(cell, undecided))) {
        const Patch cells =
            patch_of(knowledge.links(knowledge.in_patch(cell, bit)), bit) & ~(Patch{1} << centre);
        if ((cells & ~untold) == 0) untold ^= cells;
    }
    Ring news = ring_of(untold);
    for (const int direction : Bits(news)) {
        if (trial.chance(knowledge.beside(cell, direction)).certainty != Certainty::Uncertain)
            news ^= static_cast<Ring>(1U << direction);
    }
    return news;
}

double chance_all_clear(const Trial& trial, Pointer cell, Ring neighbours) {
    double chance = 1;
    for (const int direction : Bits(neighbours))
        chance *= 1 - trial.chance(trial.knowledge().beside(cell, direction)).probability;
    return chance;
}

NextMoves next_moves_in(const Trial& trial) {
    NextMovesFinder finder(trial);
    for (const Pointer cell : trial.knowledge().supposed()) {
        if (trial.knowledge().is_safe(cell)) finder.add_safe(cell);
    }
    finder.add_interior(trial.interior_chance(), trial.interior_cells());
    trial.for_each_group([&](const Group& group) { finder.add_group(group); });
    return finder.found();
}

double value_of(const NextMoves& next, int groups_at_first, const Weights& weights) {
    const double value = 1 - weights.group * (next.uncertain_groups - groups_at_first);
    if (next.safe_cells > 0)
        return value - weights.risk_after_safe_cells * next.second_risk / (1 + next.safe_cells);
    return value - weights.being_stuck - weights.least_risk * next.least_risk -
           weights.second_risk * next.second_risk;
}

}  // namespace mines::bot
