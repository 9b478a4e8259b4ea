#include "solver/boards/dealer.hpp"

#include "rules/error.hpp"
#include "solver/boards/no_guess.hpp"

namespace mines {
namespace {

[[noreturn]] void refuse_tangle() {
    throw Error("this position is too tangled to judge that guess fairly; try another cell");
}

// Leaving the mines alone when the guess was right anyway keeps the layout uniform: it is then already a
// uniform choice among those in which the guess is right.
std::optional<Layout> forgive_guess(const Game& game, const Neighbours& targets, Tracker& tracker,
                                    const Effort& effort) {
    const Position position = game.position();
    tracker.follow(position, effort);
    const auto is_excused = [&](Pointer cell) {
        return tracker.certainty(cell) == Certainty::Safe || tracker.is_forced_guess(cell);
    };
    if (effort.cancelled() || !std::ranges::all_of(targets, is_excused)) return std::nullopt;
    // From the position alone, so that what the tracker has been through cannot change a seed's boards.
    // Every move that opens something changes the number of safe cells left, so no two redraws share a seed.
    Random random(nth_seed(~game.spec().seed, game.safe_cells_left()));
    std::optional<Layout> layout = sample_layout(position, {targets.begin(), targets.end()}, random, effort);
    // One cell in doubt can always be safe, but those of a chord need not all be at once.
    const bool could_not_count = !layout && (targets.size() == 1 || !odds_of(position, effort).exact);
    if (could_not_count && !effort.cancelled()) refuse_tangle();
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
    Tracker tracker;
    return deal(game, move, tracker, effort);
}

std::optional<Layout> deal(const Game& game, const Move& move, Tracker& tracker, const Effort& effort) {
    if (!needs_dealer(game, move)) return std::nullopt;
    if (!game.layout().empty()) return forgive_guess(game, game.targets(move), tracker, effort);
    if (game.spec().mode == Mode::NoGuess) return no_guess_layout(game.spec(), move.cell, effort);
    return random_layout(game.spec(), move.cell);
}

void forgive_in_place(std::span<std::uint8_t> mined, Pointer cell, Tracker& tracker, Random& random,
                      const Effort& effort) {
    if (!tracker.move_mine_from(cell, mined, random, effort) && !effort.cancelled()) refuse_tangle();
}

}  // namespace mines
