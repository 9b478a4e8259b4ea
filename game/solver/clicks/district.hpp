// A plan is the set of numbers that it chords. It costs a click for each of them, one for each mine beside
// any of them, one for each group that they and the openings form, and one for each lone number left over.
#pragma once

#include <bit>

#include "solver/clicks/terrain.hpp"

namespace mines::clicks {

// A set of small whole numbers. std::bitset has no way to find its lowest.
class SmallSet {
public:
    static constexpr int capacity = 128;

    SmallSet() = default;
    static SmallSet of(int member) {
        const std::uint64_t bit = std::uint64_t{1} << (member % 64);
        return {member < 64 ? bit : 0, member < 64 ? 0 : bit};
    }

    bool empty() const { return (low_ | high_) == 0; }
    bool meets(SmallSet other) const { return !(*this & other).empty(); }
    int lowest() const { return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_); }
    SmallSet but_lowest() const { return {low_ & (low_ - 1), low_ != 0 ? high_ : high_ & (high_ - 1)}; }
    int size() const { return std::popcount(low_) + std::popcount(high_); }

    friend SmallSet operator|(SmallSet a, SmallSet b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
    friend SmallSet operator&(SmallSet a, SmallSet b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    friend SmallSet operator^(SmallSet a, SmallSet b) { return {a.low_ ^ b.low_, a.high_ ^ b.high_}; }
    friend SmallSet operator-(SmallSet a, SmallSet b) { return {a.low_ & ~b.low_, a.high_ & ~b.high_}; }
    SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
    SmallSet& operator^=(SmallSet other) { return *this = *this ^ other; }
    auto operator<=>(const SmallSet&) const = default;

private:
    SmallSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

// The nine cells at and around a number, row by row, at four bits each: room to count the chords beside it.
using Block = std::uint64_t;
inline constexpr Block whole_block = 0x111'111'111;

// A number that may be worth chording.
struct Site {
    // Another, within two steps.
    struct Near {
        int site;
        Block shared;  // The cells of its block that lie in this one's too.
    };

    Place place = 0;
    int x = 0;
    int y = 0;
    Block mines = 0;  // Those not flagged yet.
    Block lones = 0;  // Those not open yet.
    SmallSet hubs;
    std::vector<Near> near;  // Those that it touches come first.
    int touching = 0;
};

// The choices in a part of the board. A hub is a group that exists already: an opening, or chords that were
// planned before, with whatever they join.
struct District {
    std::vector<Site> sites;
    int hubs = 0;
};

// Some of a district's sites, by index: 1 for a chord.
using Chords = std::vector<std::uint8_t>;

}  // namespace mines::clicks
