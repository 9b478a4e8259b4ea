#include "solver/odds/odds.hpp"

#include "rules/error.hpp"
#include "solver/odds/survey.hpp"

namespace mines {

Odds odds_of(const Position& position, const Effort& effort) {
    counting::Knowledge knowledge(position, Pacer(effort));
    counting::Survey survey(knowledge);
    survey.take(effort);

    Odds odds = counting::settled_odds(knowledge, survey.interior_chance(), survey.is_exact());
    counting::copy_chances(survey.frontier(), {0, static_cast<int>(survey.frontier().groups.size())}, odds);
    return odds;
}

Odds odds_at_density(const Position& position, double density, const Effort& effort) {
    counting::Knowledge knowledge(position, Pacer(effort));
    counting::Survey survey(knowledge);
    survey.take(effort);
    const counting::Frontier& frontier = survey.frontier();
    const bool is_exact = survey.is_exact();
    Odds odds = counting::settled_odds(
        knowledge, {density, is_exact ? Certainty::Uncertain : Certainty::Unknown}, is_exact);
    for (int component = 0; is_exact && component < std::ssize(frontier.components); ++component) {
        std::vector<counting::Wide> weights{1};
        while (std::ssize(weights) <= survey.tables().layout_counts(component).spread())
            weights.push_back(weights.back() * (density / (1 - density)));
        survey.tables().weigh(component, weights);
        counting::copy_chances(frontier, frontier.components[component].groups, odds);
    }
    return odds;
}

std::optional<Layout> sample_layout(const Position& position, std::span<const Pointer> must_be_safe,
                                    Random& random, const Effort& effort) {
    counting::Knowledge knowledge(position, Pacer(effort));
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
    const std::vector<std::uint8_t> mined = survey.draw(random);
    knowledge.pacer().now();
    return Layout(position.grid, mined);
}

}  // namespace mines
