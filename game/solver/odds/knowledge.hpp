#pragma once

#include <span>
#include <vector>

#include "solver/odds/around.hpp"
#include "solver/odds/odds.hpp"
#include "solver/pacer.hpp"

namespace mines::counting {

// A position with what has been proved about it so far. A cell is Open, Safe, Mine or else undecided; a clue
// is a number with undecided neighbours. After loading, every change costs only what it touches.
class Knowledge {
public:
    explicit Knowledge(const Position& position, Pacer pacer = {});

    // The cell must be undecided.
    void decide(Pointer cell, Certainty certainty);
    void reveal(Pointer cell, int number);

    // Decide all that follows from single numbers, or from pairs too. False if a number cannot be met.
    bool settle_singles();
    bool settle_pairs();
    Pointer broken_number() const { return broken_number_; }

    // Decisions made from here on are only supposed, until retract(). Pairs may not be settled meanwhile.
    void start_supposing();
    // Starts a supposition with an opening that finds `mines` among the cell's undecided neighbours.
    void suppose_open(Pointer cell, int mines);
    // The cells decided since the first supposition that still stands.
    std::span<const Pointer> supposed() const { return decided().subspan(suppositions_.front().decided); }
    // Undoes the latest supposition.
    void retract();

    Pacer pacer() const { return pacer_; }
    Grid grid() const { return grid_; }
    Pointer beside(Pointer cell, int direction) const { return cell + strides_[direction]; }
    Pointer in_patch(Pointer centre, int bit) const {
        return centre + grid_.at(patch_offset(bit).dx, patch_offset(bit).dy);
    }
    // Undecided cells are Unknown.
    std::span<const Certainty> certainties() const { return certainties_; }
    bool is_undecided(Pointer cell) const { return certainties_[cell] == Certainty::Unknown; }
    bool is_mine(Pointer cell) const { return certainties_[cell] == Certainty::Mine; }
    bool is_safe(Pointer cell) const { return certainties_[cell] == Certainty::Safe; }
    bool is_interior(Pointer cell) const { return is_undecided(cell) && links_[cell] == 0; }
    // A number's undecided neighbours, or an undecided cell's numbers.
    Ring links(Pointer cell) const { return links_[cell]; }
    // The mines among a number's undecided neighbours.
    int need(Pointer number) const { return needs_[number]; }
    Ring neighbours_that_are(Certainty certainty, Pointer cell) const;

    // The clues of some of a cell's undecided neighbours.
    Patch clues_of(Pointer centre, Ring neighbours) const {
        Patch clues = 0;
        for (const int direction : Bits(neighbours))
            clues |= patch_of(links_[beside(centre, direction)], patch_bit(neighbour_offsets[direction]));
        return clues;
    }

    int undecided_cells() const { return undecided_cells_; }
    int undecided_mines() const { return undecided_mines_; }
    // Every cell decided so far, in order.
    std::span<const Pointer> decided() const { return decided_; }
    std::span<const Pointer> clues();
    std::vector<Pointer> interior() const;

private:
    // What to go back to.
    struct Supposition {
        std::size_t decided = 0;
        std::size_t unpaired = 0;
        Pointer opened = no_cell;
        Ring opened_links = 0;
    };

    void link_all();
    void undecide_down_to(std::size_t decided);
    void become_number(Pointer cell, int need);
    void decide_patch(Pointer centre, Patch cells, Certainty certainty);
    void compare_with_neighbours(Pointer clue);

    Grid grid_;
    Pacer pacer_;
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
    std::vector<Supposition> suppositions_;
};

}  // namespace mines::counting
