#pragma once

#include <span>
#include <vector>

#include "solver/coach/cancelled.hpp"
#include "solver/coach/cells.hpp"

namespace mines::coach {

enum class Fact : std::uint8_t { Unknown, Safe, Mine };

// So many mines lie among these cells.
struct Constraint {
    Neighbours cells;
    int mines = 0;
};

// The one rule. If `rich` exceeds `poor` by as much as its own cells can hold, those are all mines and the
// own cells of `poor` are safe. With one of the two missing, this is what a single number says; with both
// missing, it stands for a fact taken on trust.
struct Deduction {
    Pointer rich = no_cell;
    Pointer poor = no_cell;
    int cost = 0;                   // For a reader, premises included.
    bool needs_safe_cells = false;  // It rests, however distantly, on cells that could be opened first.

    bool is_pair() const { return rich != no_cell && poor != no_cell; }
    bool is_assumed() const { return rich == no_cell && poor == no_cell; }
};

inline constexpr int pair_cost = 10;  // Above a single number with eight mines to prove.

// A deduction's hidden cells, by the part that they play in it.
struct Roles {
    Neighbours given_safe;  // The own cells of `rich` are these
    Neighbours mines;       // and these.
    Neighbours shared;
    Neighbours given_mines;  // The own cells of `poor` are these
    Neighbours safe;         // and these.
};

// Finds all that single numbers and pairs prove, cheapest first, and remembers why. After construction its
// work is in proportion to the clues that it is given, not to the board.
class Deducer {
public:
    Deducer(const Position& position, const Effort& effort);

    void add_clue(Pointer cell);
    // For a cell that has opened in the position since.
    void notice_opened(Pointer cell);
    void assume(Pointer cell, Fact fact);
    // False at a contradiction, which is then the last deduction. Throws Cancelled.
    bool run();
    void forget_all();

    const Position& position() const { return position_; }
    Fact fact(Pointer cell) const { return cells_[cell].fact; }
    std::span<const Pointer> clues() const { return clues_; }
    std::span<const Pointer> decided() const { return decided_; }
    std::span<const Deduction> deductions() const { return deductions_; }
    int reason(Pointer cell) const { return static_cast<int>(cells_[cell].reason); }
    Roles roles(const Deduction& deduction) const;
    // What a number still asks of its undecided neighbours.
    Constraint remainder(Pointer clue) const;
    // The given deductions and all that they rest on, in the order they were made.
    std::vector<int> trace(std::vector<int> wanted) const;

private:
    // Four bytes, as there is one for each cell of the board.
    struct Cell {
        unsigned reason : 24;
        Fact fact : 2;
        bool is_clue : 1;
        bool is_spent : 1;  // No undecided neighbours.
        bool awaits_single : 1;
        bool awaits_pairs : 1;
    };

    int number(Pointer clue) const { return clue == no_cell ? 0 : position_.tiles[clue]; }
    int slack(const Deduction& deduction, const Roles& parts) const;
    void wake(Pointer clue);
    void decide(Pointer cell, Fact fact);
    void propose(Deduction deduction);
    void propose_single(Pointer clue);
    void propose_pairs(Pointer clue);
    bool accept_proposals();

    const Position& position_;
    CancelCheck check_;
    std::vector<Cell> cells_;
    std::vector<Pointer> clues_;
    std::vector<Pointer> decided_;
    std::vector<Deduction> deductions_;
    std::vector<Deduction> proposals_;
    std::vector<Pointer> singles_queue_;
    std::vector<Pointer> pairs_queue_;
};

}  // namespace mines::coach
