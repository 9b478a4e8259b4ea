// Finds the numbers that a claim rests on, and drops those that it can do without.
#pragma once

#include "solver/coach/totals.hpp"

namespace mines::coach {

// A claim holds when its opposite is impossible.
struct Claim {
    Pointer cell;
    Fact fact;

    Fact opposite() const { return fact == Fact::Mine ? Fact::Safe : Fact::Mine; }
    Constraint denial() const;
};

using Clues = std::vector<Pointer>;

// The numbers behind the decided ones among these cells, the latest deduction first.
Clues support_of(const Deducer& known, std::span<const Pointer> cells);
// The same for a trace.
Clues clues_of(const Deducer& known, std::span<const int> chain);

// At most `most` numbers around an undecided cell that prove the claim, given what is known. Nearest first.
std::optional<Clues> search_around(const Deducer& known, Claim claim, int most, Budget& budget);

// `clues` must prove the claim given `known`, which may be empty. Those at the back are the first to go.
// Past the budget, a doubtful number stays.
Clues without_spares(const Deducer& known, Clues clues, Claim claim, Budget& budget);

// The same with the mine count and nothing known. Empty if the clues cannot be shown to prove the claim.
std::optional<Clues> without_spares_by_count(const Position& position, const Clues& clues, Claim claim,
                                             Budget& budget);

}  // namespace mines::coach
