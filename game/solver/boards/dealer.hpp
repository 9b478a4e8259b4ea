// Where the mines come from, in every mode. Before a move:
//
//     if (needs_dealer(game, move)) {
//         if (auto layout = deal(game, move)) game.lay(std::move(*layout));
//     }
//     game.apply(move);
#pragma once

#include <optional>

#include "rules/game.hpp"
#include "solver/odds/tracker.hpp"

namespace mines {

// Instant: whether the move is the first opening of a game with no mines yet, or hits a mine in fair mode.
bool needs_dealer(const Game& game, const Move& move);

// The layout to lay before applying the move, or empty to keep the present one. It follows from the game's
// seed, its position and the move. Also empty if cancelled, and then the move must be dropped.
// Throws Error, and the move must be dropped, if no no-guess board can be made (see mines_to_offer) or if
// a fair position is past the solver's budget.
std::optional<Layout> deal(const Game& game, const Move& move, const Effort& effort = {});
// The same, with less counting in fair mode.
std::optional<Layout> deal(const Game& game, const Move& move, Tracker& tracker, const Effort& effort = {});

// For fair games that nobody sees: forgives a forced guess that hits a mine, at a cost that does not grow
// with the board's area. Over all seeds the layouts are as uniform as those of deal(), but they are not the
// same ones. Throws Error past the budget.
void forgive_in_place(std::span<std::uint8_t> mined, Pointer cell, Tracker& tracker, Random& random,
                      const Effort& effort);

}  // namespace mines
