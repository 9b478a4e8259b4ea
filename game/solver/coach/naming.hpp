#pragma once

#include "rules/drill.hpp"
#include "solver/coach/deducer.hpp"

namespace mines::coach {

// A pair as players would know it.
struct Shape {
    Pattern pattern = Pattern::Pair;
    std::vector<Pointer> cells;  // Its numbers, ascending; a 1-2 can be part of a longer pattern.
    bool is_reduced = false;     // The numbers read so only after known mines are taken off.
};

Shape shape_of(const Deducer& known, const Deduction& pair);

// Whether some number beside this hidden cell has no room to spare.
bool is_plain_mine(const Position& position, Pointer cell);

}  // namespace mines::coach
