#pragma once

#include "app/action.hpp"
#include "app/activities/shared_tracker.hpp"

namespace mines::app {

// What the dealer made of a move.
struct Dealt {
    std::optional<Layout> layout;  // Empty if the mines stay where they are.
    std::optional<Message> failure;
    std::optional<UseMines> offer;
    std::optional<Seed> seed_within_limits;  // The one that gives this layout.
};

// `limits` bear only on the first deal.
Dealt ask_dealer(const Game& game, const Move& move, const std::optional<BbbvLimits>& limits,
                 SharedTracker& counts, const Effort& effort);

}  // namespace mines::app
