#include "solver/boards/dealer.hpp"

#include "rules/error.hpp"
#include "solver/boards/no_guess.hpp"
#include "solver/odds/forced.hpp"

namespace mines {
namespace {

// Leaving the mines alone when the guess was right anyway keeps the layout uniform: it is then already a
// uniform choice among those in which the guess is right.
std::optional<Layout> forgive_guess(const Game& game, const Neighbours& targets, const Effort& effort) {
    const Position position = game.position();
    const Odds odds = odds_of(position, effort);
    const auto is_excused = [&](Pointer cell) {
        return odds.certainty[cell] == Certainty::Safe || is_forced_guess(position, odds, cell);
    };
    if (effort.cancelled() || !std::ranges::all_of(targets, is_excused)) return std::nullopt;
    // Every move that opens something changes the number of safe cells left, so no two redraws share a seed.
    Random random(nth_seed(~game.spec().seed, game.safe_cells_left()));
    std::optional<Layout> layout = sample_layout(position, {targets.begin(), targets.end()}, random, effort);
    if (!layout && !odds.exact && !effort.cancelled())
        throw Error("this position is too tangled to judge that guess fairly; try another cell");
    return layout;
}

}  // namespace

bool needs_dealer(const Game& game, const Move& move) {
    const Neighbours targets = game.targets(move);
    if (game.layout().empty()) return targets.size() > 0;
    return game.spec().mode == Mode::Fair &&
           std::ranges::any_of(targets, [&](Pointer cell) { return game.layout().has_mine(cell); });
}

std::optional<Layout> deal(const Game& game, const Move& move, const Effort& effort) {
    if (!needs_dealer(game, move)) return std::nullopt;
    if (!game.layout().empty()) return forgive_guess(game, game.targets(move), effort);
    if (game.spec().mode == Mode::NoGuess) return no_guess_layout(game.spec(), move.cell, effort);
    return random_layout(game.spec(), move.cell);
}

}  // namespace mines
