#include "solver/odds/odds.hpp"

#include "rules/error.hpp"
#include "solver/odds/survey.hpp"

namespace mines {

Odds odds_of(const Position& position, const Effort& effort) {
    counting::Knowledge knowledge(position, Pacer(effort));
    counting::Survey survey(knowledge);
    survey.take(effort);

    const counting::Chance interior = survey.interior_chance();
    const std::span<const Certainty> settled = knowledge.certainties();
    const std::array<double, 5> by_certainty{0, 0, 1, 0, interior.probability};
    const auto probability_of = [&](Certainty certainty) {
        return by_certainty[static_cast<int>(certainty)];
    };
    Odds odds{{}, std::vector<Certainty>(settled.size()), survey.is_exact()};
    odds.probability.reserve(settled.size());
    // In pieces, as merely touching this much memory is slow.
    constexpr std::size_t piece = 100'000;
    for (std::size_t done = 0; done < settled.size(); done += piece) {
        knowledge.pacer().now();
        const std::span<const Certainty> cells =
            settled.subspan(done, std::min(piece, settled.size() - done));
        odds.probability.resize(done + cells.size());
        std::ranges::transform(cells, &odds.probability[done], probability_of);
        std::ranges::replace_copy(cells, &odds.certainty[done], Certainty::Unknown, interior.certainty);
    }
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
