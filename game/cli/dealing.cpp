#include "cli/dealing.hpp"

#include "rules/error.hpp"
#include "solver/boards/no_guess.hpp"

namespace mines::cli {

std::optional<Layout> deal_or_offer_fewer(const Game& game, const Move& move, const Effort& effort) {
    try {
        return deal(game, move, effort);
    } catch (const Error& error) {
        if (game.spec().mode != Mode::NoGuess) throw;
        const std::optional<int> fewer = mines_to_offer(game.spec(), move.cell, effort);
        if (!fewer) throw;
        // TRANSLATORS: {0} says that no board could be made.
        throw Error("{0} (--size {1}x{2} --mines {3} works)", error.message(), game.grid().width,
                    game.grid().height, *fewer);
    }
}

}  // namespace mines::cli
