#pragma once

#include <optional>

#include "solver/boards/rivals.hpp"
#include "solver/effort.hpp"

namespace mines::boards {

// Grades board after board of one size, from one first cell, reusing its memory.
class Grader {
public:
    Grader(Grid grid, int mines, Pointer first, const Effort& effort)
        : sweeper_(grid, Pacer(effort)), mines_(mines), first_(first), effort_(effort.unwatched()) {}
    Grader(const Grader&) = delete;

    // `mined` as for Layout. Empty if the board needs a guess or a step above `limit`, or if cancelled.
    std::optional<Grade> grade(std::span<const std::uint8_t> mined, Grade limit = Grade::Hard);

private:
    bool take_exact_step();
    bool count_layouts();

    Sweeper sweeper_;
    Rivals rivals_{sweeper_};
    int mines_;
    Pointer first_;
    Effort effort_;  // Without the caller's progress, which each exact step would set back.
};

}  // namespace mines::boards
