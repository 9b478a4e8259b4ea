// Drills as the player's database keeps them.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <vector>

#include "rules/drill.hpp"

namespace mines {

// What one pattern has cost the player.
struct PatternCost {
    Pattern pattern{};
    int drills = 0;
    int games_lost = 0;
    std::chrono::milliseconds time_lost{};
    int attempts = 0;
    int misses = 0;

    bool operator==(const PatternCost&) const = default;
};

inline constexpr int drills_listed = 100;

struct Practice {
    std::vector<Drill> queue;        // The first drills_listed to fall due, in that order.
    std::vector<PatternCost> costs;  // Most games lost first, then most time.

    std::span<const Drill> due(std::chrono::sys_seconds now) const {
        return {queue.begin(), std::ranges::upper_bound(
                                   queue, now, {}, [](const Drill& drill) { return drill.schedule.due; })};
    }
};

}  // namespace mines
