#include "solver/odds/odds.hpp"

#include "rules/error.hpp"
#include "solver/odds/survey.hpp"

namespace mines {

Odds odds_of(const Position& position, const Effort& effort) {
    counting::Knowledge knowledge(position);
    counting::Survey survey(knowledge);
    survey.take(effort);

    const counting::Chance interior = survey.interior_chance();
    const std::span<const Certainty> settled = knowledge.certainties();
    Odds odds{std::vector<double>(settled.size()), std::vector<Certainty>(settled.size()), survey.is_exact()};
    const std::array<double, 5> by_certainty{0, 0, 1, 0, interior.probability};
    std::ranges::transform(settled, odds.probability.begin(),
                           [&](Certainty certainty) { return by_certainty[static_cast<int>(certainty)]; });
    std::ranges::replace_copy(settled, odds.certainty.begin(), Certainty::Unknown, interior.certainty);
    const counting::Frontier& frontier = survey.frontier();
    for (const counting::Group& group : frontier.groups) {
        for (const Pointer cell : group.cells.of(frontier.cells)) {
            odds.probability[cell] = group.chance.probability;
            odds.certainty[cell] = group.chance.certainty;
        }
    }
    return odds;
}

std::optional<Layout> sample_layout(const Position& position, std::span<const Pointer> must_be_safe,
                                    Random& random, const Effort& effort) {
    counting::Knowledge knowledge(position);
    for (const Pointer cell : must_be_safe) {
        if (knowledge.is_mine(cell)) return std::nullopt;
        if (knowledge.is_undecided(cell)) knowledge.decide(cell, Certainty::Safe);
    }
    counting::Survey survey(knowledge);
    try {
        survey.take(effort);
    } catch (const Error&) {
        return std::nullopt;
    }
    if (!survey.is_exact()) return std::nullopt;
    return Layout(position.grid, survey.draw(random));
}

}  // namespace mines
