#pragma once

#include <string>
#include <vector>

#include "rules/drill.hpp"
#include "rules/grid.hpp"

namespace mines {

// One sentence and all that is lit while it is read; nothing carries over from the step before.
struct ProofStep {
    std::string sentence;
    std::vector<Pointer> clues;        // "This 2", "these numbers".
    std::vector<Pointer> outlined;     // "The outlined cells": hidden cells counted as a group.
    std::vector<Pointer> given_mines;  // What earlier steps showed and this one uses.
    std::vector<Pointer> given_safe;
    std::vector<Pointer> mines;  // What this step shows.
    std::vector<Pointer> safe;
    bool supposed =
        false;  // Part of a "what if" that will prove false: its mines and safe cells are not real.
};

// Why a hidden cell must be safe, or must be a mine. Flags play no part in it.
struct Proof {
    Pointer cell = no_cell;
    bool is_mine = false;
    // Every open cell that the proof rests on, ascending. None can be dropped.
    std::vector<Pointer> clues;
    bool uses_mine_count = false;
    Pattern pattern = Pattern::Single;
    std::vector<Pointer> pattern_cells;  // The numbers at the heart of it.
    bool is_reduced = false;             // They read as the pattern only after known mines are taken off.
    std::vector<ProofStep> steps;
    std::string text;  // The whole proof with x,y coordinates, for reading without the lights.
};

}  // namespace mines
