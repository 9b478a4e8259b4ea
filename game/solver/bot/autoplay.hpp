#pragma once

#include <cstdint>

#include "rules/spec.hpp"
#include "solver/effort.hpp"

namespace mines {

struct Interval {
    double low = 0;
    double high = 1;
};

struct Tally {
    std::int64_t games = 0;
    std::int64_t wins = 0;

    double win_rate() const;
    // Wilson's 95% interval for the win rate.
    Interval interval95() const;

    bool operator==(const Tally&) const = default;
};

// The bot plays game i on the seed nth_seed(spec.seed, i), so the number of threads does not change the
// tally. If cancelled, it counts the games that were finished. Throws Error if a board cannot be dealt.
Tally autoplay(const BoardSpec& spec, std::int64_t games, int threads, const Effort& effort = {});

}  // namespace mines
