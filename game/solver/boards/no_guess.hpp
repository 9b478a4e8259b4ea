// Boards that fall to logic, the mine count included, from their first cell.
#pragma once

#include <optional>

#include "rules/layout.hpp"
#include "solver/effort.hpp"

namespace mines {

// A verified board of the spec's grade, the same for a seed on any machine. Empty if cancelled.
// Throws Error if none can be made; its message gives no advice.
std::optional<Layout> no_guess_layout(const BoardSpec& spec, Pointer first, const Effort& effort = {});

// After no_guess_layout has failed: a lower mine count with which it succeeds, given the same seed,
// grade and first cell. Empty if none was found, or if cancelled.
std::optional<int> mines_to_offer(const BoardSpec& spec, Pointer first, const Effort& effort = {});

// The hardest step that the board needs. Empty if it needs a guess, or if cancelled.
std::optional<Grade> grade_of(const Layout& layout, Pointer first, const Effort& effort = {});

struct NoGuessShare {
    // A sample that is all one way gives only a bound: "under 0.3%", "over 99%".
    enum class Bound : std::uint8_t { None, Upper, Lower };

    double fraction = 0;
    Bound bound = Bound::None;

    static NoGuessShare of_sample(int solved, int tried);
};

// How many of a sample of random boards need no guess after an opening at the centre. Only the spec's grid
// and mines matter. Empty if the board is too large to sample quickly, or if cancelled.
std::optional<NoGuessShare> no_guess_share(const BoardSpec& spec, const Effort& effort = {});

}  // namespace mines
