// Proofs as facts. Each carries all that its sentence needs; text/proofs.hpp has the words.
#pragma once

#include <optional>
#include <vector>

#include "rules/drill.hpp"

namespace mines {

// Hidden cells whose mines are counted together.
struct Group {
    enum class Bound : std::uint8_t { AtLeast, AtMost, Exactly };

    std::vector<Pointer> cells;
    Bound bound = Bound::Exactly;
    int mines = 0;

    bool operator==(const Group&) const = default;
};

// A number of a pattern, which reads as `number - known_mines`.
struct PatternNumber {
    Pointer cell = no_cell;
    int number = 0;
    int known_mines = 0;
};

// Numbers that players know by name, from 1-1 to 1-2-2-1, in the order of that name.
struct NamedPattern {
    Pattern pattern = Pattern::OneOne;
    std::vector<PatternNumber> numbers;

    bool is_reduced() const {
        return std::ranges::any_of(numbers, [](const PatternNumber& one) { return one.known_mines > 0; });
    }
};

// One thought, and all that is lit while it is read.
struct ProofStep {
    enum class Kind : std::uint8_t {
        // About one number, which needs `number - known_mines` more mines.
        AllMines,       // It has no cell to spare.
        AllSafe,        // It needs none.
        AtLeast,        // So `outlined` holds at least `count`,
        AtMost,         // or at most `count`.
        GroupIsEnough,  // `outlined` gives it all that it needs.
        GroupIsShort,   // `outlined` gives it at most `count`, so its other cells are mines.
        // A "what if".
        Suppose,
        NoRoom,    // The number has room for only `count` more mines.
        Overfull,  // The number touches `count` mines.
        Refuted,
        // Trying every case.
        Cases,
        CasesWithCount,
        // The mine count.
        Findings,  // Many easy steps as one.
        Counter,   // It shows `number` beside `known_mines` flags, `outlined` unproved; `count` are left.
        Total,     // The numbers put `groups.back()` in `outlined`.
        RestSafe,
        RestMines,
        TakesTooMany,  // What is supposed would take at least `count` mines,
        TakesTooFew,   // or at most `count`,
        MissesCount,   // or anything but the `count` that are left.
    };

    Kind kind = Kind::AllSafe;
    std::vector<Pointer> clues;  // "This 2", "these numbers".
    int number = 0;              // What the clue shows, if there is just one.
    int known_mines = 0;
    int count = 0;
    std::vector<Pointer> outlined;     // "The outlined cells".
    std::vector<Pointer> given_mines;  // What this step uses: right flags, and what earlier steps showed.
    std::vector<Pointer> given_safe;
    std::vector<Pointer> mines;  // What this step shows.
    std::vector<Pointer> safe;
    std::vector<Group> groups;          // Every group so far, oldest first, to tint and label.
    bool follows_on = false;            // Its bound rests on earlier groups.
    bool supposed = false;              // In a "what if" that will prove false: what it shows is not real.
    std::optional<NamedPattern> named;  // The pattern that this step completes.
};

// Why a hidden cell must be safe, or must be a mine. It starts from what the screen shows: a flag that is
// provably right is simply known, and any other flag is ignored.
struct Proof {
    Grid grid;
    Pointer cell = no_cell;
    bool is_mine = false;
    std::vector<Pointer> clues;  // The numbers in its steps, ascending. JSON wants grounds_of() instead.
    Pattern pattern = Pattern::Single;
    std::vector<Pointer> pattern_cells;  // The numbers at the heart of it.
    std::optional<NamedPattern> named;   // If `pattern` has a name in numbers.
    std::vector<ProofStep> steps;

    bool rests_on_count() const {
        return pattern == Pattern::MineCount ||
               (!steps.empty() && steps.back().kind == ProofStep::Kind::CasesWithCount);
    }
};

}  // namespace mines
