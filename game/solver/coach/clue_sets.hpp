// Finds the numbers that a conclusion rests on, and drops those that it can do without.
#pragma once

#include "solver/coach/totals.hpp"

namespace mines::coach {

// What is to be proved of a cell. It holds when its opposite is impossible.
struct Conclusion {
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

// At most `most` numbers around an undecided cell that prove the conclusion, given what is known. Nearest
// first.
std::optional<Clues> search_around(const Deducer& known, Conclusion conclusion, int most,
                                   SearchAllowance& allowance);

// `clues` must prove the conclusion given `known`, which may be empty. Those at the back are the first to go.
// Past the budget, a doubtful number stays.
Clues without_spares(const Deducer& known, Clues clues, Conclusion conclusion, SearchAllowance& allowance);

// The same with the mine count and nothing known. Empty if the clues cannot be shown to prove the conclusion.
std::optional<Clues> without_spares_by_count(const Position& position, const Clues& clues,
                                             Conclusion conclusion, SearchAllowance& allowance);

}  // namespace mines::coach
