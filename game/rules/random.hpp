#pragma once

#include <cstdint>

namespace mines {

using Seed = std::uint64_t;

// SplitMix64. The standard distributions differ between libraries, and a seed must travel.
class Random {
public:
    explicit Random(Seed seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    // Exactly uniform in [0, bound).
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto remainder = static_cast<std::uint32_t>(scaled);
            if (remainder >= range || remainder >= (0U - range) % range)
                return static_cast<int>(scaled >> 32U);
        }
    }

    // Uniform in [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

private:
    std::uint64_t state_;
};

// The seed of the index-th item of a batch. Item 0 keeps the batch's seed, and nearby seeds share no items.
constexpr Seed nth_seed(Seed seed, std::uint64_t index) { return seed + Random::scramble(index); }

// From the operating system, for a game that nobody chose.
Seed fresh_seed();

}  // namespace mines
