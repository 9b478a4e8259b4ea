#pragma once

#include <span>
#include <vector>

#include "solver/odds/around.hpp"
#include "solver/odds/odds.hpp"

namespace mines::counting {

// A position with what has been proved about it so far. A cell is Open, Safe, Mine or else undecided; a clue
// is a number with undecided neighbours. After loading, every change costs only what it touches.
class Knowledge {
public:
    explicit Knowledge(const Position& position);

    // The cell must be undecided.
    void decide(Pointer cell, Certainty certainty);
    void reveal(Pointer cell, int number);

    // Decide all that follows from single numbers, or from pairs too. False if a number cannot be met.
    bool settle_singles();
    bool settle_pairs();
    Pointer broken_number() const { return broken_number_; }

    // Decisions made from here on are only supposed, until retract(). Pairs may not be settled meanwhile.
    void start_supposing();
    // Opens one undecided cell, which finds `mines` among its undecided neighbours.
    void suppose_open(Pointer cell, int mines);
    std::span<const Pointer> supposed() const { return decided().subspan(before_supposing_.decided); }
    void retract();

    Grid grid() const { return grid_; }
    Pointer beside(Pointer cell, int direction) const { return cell + strides_[direction]; }
    // Undecided cells are Unknown.
    std::span<const Certainty> certainties() const { return certainties_; }
    bool is_undecided(Pointer cell) const { return certainties_[cell] == Certainty::Unknown; }
    bool is_mine(Pointer cell) const { return certainties_[cell] == Certainty::Mine; }
    // A number's undecided neighbours, or an undecided cell's numbers.
    Ring links(Pointer cell) const { return links_[cell]; }
    // The mines among a number's undecided neighbours.
    int need(Pointer number) const { return needs_[number]; }
    Ring neighbours_that_are(Certainty certainty, Pointer cell) const;

    int undecided_cells() const { return undecided_cells_; }
    int undecided_mines() const { return undecided_mines_; }
    // Every cell decided so far, in order.
    std::span<const Pointer> decided() const { return decided_; }
    std::span<const Pointer> clues();

private:
    void link_all();
    void become_number(Pointer cell, int need);
    void decide_patch(Pointer centre, Patch cells, Certainty certainty);
    void compare_with_neighbours(Pointer clue);

    Grid grid_;
    std::array<int, 8> strides_{};
    std::vector<Certainty> certainties_;
    std::vector<Ring> links_;  // A decided cell keeps those that it had, for retract().
    std::vector<std::int8_t> needs_;
    int undecided_cells_ = 0;
    int undecided_mines_;
    std::vector<Pointer> decided_;
    std::vector<Pointer> clues_;     // May hold numbers that have stopped being clues.
    std::vector<Pointer> changed_;   // Numbers to check alone.
    std::vector<Pointer> unpaired_;  // Numbers to check against others.
    Pointer broken_number_ = no_cell;
    struct {
        std::size_t decided = 0;
        std::size_t unpaired = 0;
        Ring opened_links = 0;
    } before_supposing_;
};

}  // namespace mines::counting
