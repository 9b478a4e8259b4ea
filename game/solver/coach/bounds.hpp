// Proofs that pass "at least" and "at most" from number to number, which read more easily than a "what if".
#pragma once

#include "solver/coach/clue_sets.hpp"

namespace mines::coach {

// One number has at least, or at most, so many mines in `inside`.
struct Bound {
    Pointer clue = no_cell;
    bool is_floor = false;
    int mines = 0;
    Neighbours inside;
    Neighbours bounded;  // Its other cells that earlier bounds cover.
    Neighbours given;    // The decided cells that it relies on: safe ones for a floor, mines for a ceiling.
};

// A bound for each of the clues, in reading order; the last is on the conclusion's cell. Empty if there is no
// such proof, as when the clues form a ring.
std::vector<Bound> bounds_for(const Deducer& known, const Clues& clues, Conclusion conclusion);

}  // namespace mines::coach
