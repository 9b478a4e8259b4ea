// What is wrong with a position that somebody typed.
#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "solver/effort.hpp"

namespace mines {

struct Contradiction {
    enum class Kind : std::uint8_t {
        NumberTooHigh,  // It has fewer covered neighbours than mines.
        NumbersClash,
        MineCount,  // The numbers agree with each other, but not with the board's mines.
    };

    Kind kind;
    std::vector<Pointer> numbers;  // None can be dropped. Empty for the mine count.
    int mines_that_fit = 0;        // For the mine count: the nearest that does.
};

// Flags play no part. Empty if some layout fits, past the budget, or if cancelled.
std::optional<Contradiction> contradiction_in(const Position& position, const Effort& effort = {});

}  // namespace mines
