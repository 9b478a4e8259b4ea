#pragma once

#include <optional>

#include "rules/position.hpp"
#include "solver/coach/proof.hpp"
#include "solver/effort.hpp"

namespace mines {

class Tracker;

// What the hint key shows: first its sentence with `look_at` lit, then the hint's steps if there is a hint.
struct Advice {
    enum class Kind : std::uint8_t {
        SafeCell,
        WrongFlag,  // The hint's safe cell is flagged.
        Guess,      // No cell is provably safe.
        FirstMove,  // Nothing is open, and any cell is safe.
        TooHard,    // The search ran out of budget, or was cancelled, before it found a safe cell.
        Finished,   // Every safe cell is open.
    };

    Kind kind = Kind::Finished;
    std::vector<Pointer> look_at;
    Pointer cell = no_cell;     // The cell to open, if any. With a hint, showing it gives the answer away.
    double risk = 0;            // Of a Guess: the chance that `cell` is a mine.
    bool is_flagged = false;    // `cell` is under a flag.
    std::optional<Proof> hint;  // For SafeCell and WrongFlag.

    // Empty unless a number nearby has too many flags and it is not yet known which of them is wrong.
    std::vector<Pointer> suspect_flags;
    int overflagged_number = 0;
};

// A game that lays its mines at the first opening guarantees that cell. A given board does not.
enum class FirstCell : std::uint8_t { MayBeMine, Guaranteed };

// The simplest deduction around `near` (no_cell: the centre). Throws Error if it meets a contradiction.
Advice advise(const Position& position, Pointer near = no_cell, const Effort& effort = {},
              FirstCell first_cell = FirstCell::MayBeMine);
// The same, with less counting.
Advice advise(const Position& position, Tracker& tracker, Pointer near = no_cell, const Effort& effort = {},
              FirstCell first_cell = FirstCell::MayBeMine);

// The hint that advise() gives when no flag is wrong.
std::optional<Proof> simplest_proof(const Position& position, Pointer near, const Effort& effort = {});

// Empty if the cell is open, could be either, or is too hard to decide, or if cancelled.
std::optional<Proof> prove(const Position& position, Pointer cell, const Effort& effort = {});

// All that a proof rests on when no flag is taken as known: JSON's `clues` and `uses_mine_count`.
struct Grounds {
    std::vector<Pointer> clues;  // Ascending. None can be dropped.
    bool uses_mine_count = false;
};

Grounds grounds_of(const Position& position, const Proof& proof);

}  // namespace mines
