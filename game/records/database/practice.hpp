// Drills as the player's database keeps them. The fields mirror the coach's Drill and Schedule.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <vector>

#include "rules/game.hpp"

namespace mines {

// A stored pattern is always below this.
inline constexpr int stored_patterns = 8;

struct StoredDrill {
    Position position;  // With the focus, this identifies the drill.
    int pattern = 0;
    Pointer focus = no_cell;
    Millis time_lost{};
    bool lost_game = false;
    int streak = 0;
    std::chrono::sys_seconds due{};

    bool operator==(const StoredDrill&) const = default;
};

// What one pattern has cost the player.
struct PatternCost {
    int pattern = 0;
    int drills = 0;
    int games_lost = 0;
    std::chrono::milliseconds time_lost{};
    int attempts = 0;
    int misses = 0;

    bool operator==(const PatternCost&) const = default;
};

inline constexpr int drills_listed = 100;

struct Practice {
    std::vector<StoredDrill> queue;  // The first drills_listed to fall due, in that order.
    std::vector<PatternCost> costs;  // Most games lost first, then most time.

    std::span<const StoredDrill> due(std::chrono::sys_seconds now) const {
        return {queue.begin(), std::ranges::upper_bound(queue, now, {}, &StoredDrill::due)};
    }
};

}  // namespace mines
