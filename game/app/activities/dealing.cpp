#include "app/activities/dealing.hpp"

#include "rules/error.hpp"
#include "solver/boards/dealer.hpp"
#include "solver/boards/no_guess.hpp"

namespace mines::app {
namespace {

Dealt dealt_within(const BbbvLimits& limits, BoardSpec spec, const Move& move, const Effort& effort) {
    const Seed seed = spec.seed;
    const int tries =
        std::max((spec.mode == Mode::NoGuess ? 5'000'000 : 100'000'000) / spec.grid.cells(), 10);
    for (int index = 0; index < tries; ++index) {
        spec.seed = nth_seed(seed, index);
        std::optional<Layout> layout = deal(Game(spec), move, effort.unwatched());
        if (!layout || effort.cancelled()) return {};
        if (const int bbbv = measure(*layout).bbbv; bbbv >= limits.least && bbbv <= limits.most)
            return {.layout = std::move(layout), .seed_within_limits = spec.seed};
        effort.report(1.0 * index / tries);
    }
    return {.failure =
                Message("None of {0} boards had a 3BV from {1} to {2}. Widen the limits in the settings.",
                        tries, limits.least, limits.most)};
}

}  // namespace

Dealt ask_dealer(const Game& game, const Move& move, const std::optional<BbbvLimits>& limits,
                 SharedTracker& counts, const Effort& effort) {
    const bool is_first = game.layout().empty();
    try {
        if (is_first)
            return limits ? dealt_within(*limits, game.spec(), move, effort)
                          : Dealt{deal(game, move, effort)};
        return {counts.lend_to([&](Tracker& tracker) { return deal(game, move, tracker, effort); })};
    } catch (const Error& error) {
        Dealt failed{.failure = error.message()};
        if (const auto mines = is_first ? mines_to_offer(game.spec(), move.cell, effort) : std::nullopt)
            failed.offer = {*mines, move.cell};
        return failed;
    }
}

}  // namespace mines::app
