#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/layout.hpp"
#include "rules/position.hpp"
#include "solver/odds/around.hpp"
#include "solver/pacer.hpp"

namespace mines::boards {

using counting::Ring;
using counting::ring_sizes;

// Plays a board by single numbers and pairs of numbers, in time proportional to its size.
//
// It looks at the mines instead of counting them. "All of this number's unknown neighbours are mines" holds
// exactly when a player's count says so, and it takes one comparison of bits.
class Sweeper {
public:
    explicit Sweeper(Grid grid, Pacer pacer = {});

    // Begins a board (`mined` as for Layout) by opening `first`. It will open no more than all but `mines`
    // cells.
    void start(std::span<const std::uint8_t> mined, int mines, Pointer first);

    // Each goes on until it is stuck, and returns whether every safe cell is open.
    bool sweep_singles();
    bool sweep_pairs();

    // Opens or marks an unknown cell, on the caller's proof.
    void settle(Pointer cell);
    // Adds or removes a mine on an unknown cell, or turns a known mine into an open cell.
    void toggle_mine(Pointer cell);

    // Just after start(): whether mines could swap with the safe cells beside them, in a pair or a square of
    // cells, with no other number changing.
    bool has_coin_toss() const;

    Pacer pacer() const { return pacer_; }
    Grid grid() const { return grid_; }
    int safe_cells_left() const { return safe_cells_left_; }
    int mines_known() const { return mines_known_; }
    bool is_unknown(Pointer cell) const { return known_[cell] == 0; }
    std::span<const std::uint8_t> mined() const { return mined_.board(); }
    Position position(int mines) const;

    Ring unknown_around(Pointer cell) const { return unknown_around_[cell]; }
    Ring safe_around(Pointer cell) const { return on_board_around_[cell] ^ mines_around_[cell]; }
    // The mines that this number proved by itself, in one step.
    Ring mines_proved_by(Pointer number) const { return proved_[number] & mines_around_[number]; }
    // Work lists, which the caller may reorder and prune: every number that has proved mines by itself, and
    // every number that a sweep has left with unknown neighbours. Entries can go out of date.
    std::vector<Pointer>& provers() { return provers_; }
    std::vector<Pointer>& stuck_numbers();

    Pointer beside(Pointer cell, int direction) const { return cell + steps_[direction]; }
    template <class Visit>
    void for_each_in(Ring ring, Pointer centre, Visit&& visit) const {
        for (const int direction : counting::Bits(ring)) visit(beside(centre, direction));
    }

private:
    // A byte for each cell, with margins, so that a step off the board needs no test. A step that wraps to
    // the far edge is harmless too: the cell there has no neighbour in that direction.
    class Plane {
    public:
        explicit Plane(Grid grid);
        std::uint8_t* cells() { return bytes_.data() + margin_; }
        const std::uint8_t* cells() const { return bytes_.data() + margin_; }
        std::uint8_t& operator[](Pointer cell) { return cells()[cell]; }
        std::uint8_t operator[](Pointer cell) const { return cells()[cell]; }
        std::span<const std::uint8_t> board() const { return {cells(), bytes_.size() - 2 * margin_}; }
        void clear() { std::ranges::fill(bytes_, std::uint8_t{0}); }

    private:
        std::size_t margin_;
        std::vector<std::uint8_t> bytes_;
    };

    void sweep_single(Pointer number);
    bool sweep_pair(Pointer number);
    bool settle_all(Ring ring, Pointer centre);
    void wake(Pointer cell);

    Grid grid_;
    Pacer pacer_;
    std::array<int, 8> steps_{};
    Plane on_board_around_;
    Plane mined_;
    Plane known_;
    Plane mines_around_;
    Plane unknown_around_;
    Plane proved_;
    Plane asleep_;  // An open number that proved nothing alone, and whose neighbours have not changed since.
    Plane awaits_pairs_;
    std::vector<Pointer> awake_;  // A stack, of full size from the start so that pushing needs no branch.
    int awake_count_ = 0;
    std::vector<Pointer> pair_queue_;
    std::vector<Pointer> stuck_;
    std::vector<Pointer> provers_;
    int safe_cells_left_ = 0;
    int mines_known_ = 0;
};

}  // namespace mines::boards
