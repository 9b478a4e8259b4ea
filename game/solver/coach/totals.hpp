#pragma once

#include <optional>

#include "solver/coach/deducer.hpp"

namespace mines::coach {

// The work that one request may spend on search. It counts states, so results do not depend on the machine.
class SearchAllowance {
public:
    explicit SearchAllowance(const Effort& effort) : check_(effort) {}

    // False if that was too much. Throws Cancelled.
    bool spend(std::size_t states) {
        check_.leave_if_cancelled(states);
        left_ -= static_cast<std::int64_t>(states);
        return !is_spent();
    }
    bool is_spent() const { return left_ <= 0; }

private:
    CancelCheck check_;
    std::int64_t left_ = 20'000'000;
};

// How many mines the constraints' cells can hold: each possible total, ascending. Empty when the constraints
// cannot all be met; nullopt past the budget. Unlike odds_of(), this takes any subset of a position's
// numbers.
std::optional<std::vector<int>> possible_totals(std::span<const Constraint> constraints,
                                                SearchAllowance& allowance);

// Quicker than asking for the totals. False past the budget.
bool is_impossible(std::span<const Constraint> constraints, SearchAllowance& allowance);

// The cells that the constraints speak of, ascending.
std::vector<Pointer> cells_of(std::span<const Constraint> constraints);

}  // namespace mines::coach
