#pragma once

#include "solver/boards/sweeper.hpp"

namespace mines::boards {

// A rival is another layout that fits all that a stuck sweeper has seen. A safe cell is provably safe exactly
// when no rival has a mine on it. Most rivals differ from the true layout in a few cells, so looking for them
// from there is far quicker than counting layouts.
class Rivals {
public:
    explicit Rivals(Sweeper& sweeper) : sweeper_(sweeper) {}

    // Finds every provably safe cell. False if the search grew too long, which leaves it to counting.
    bool prove(int mines);
    std::span<const Pointer> proved() const { return proved_; }

private:
    struct Cell {
        bool on_frontier = false;
        bool doubted = false;  // Some rival differs here.
        bool held = false;     // The search has decided it.
        // For a number:
        Ring held_around = 0;
        std::int8_t surplus = 0;  // The mines that the flips have added beside it.
    };

    void list_frontier();
    void prove_interior();
    bool completes();
    bool completes_by_flipping(Pointer cell);
    template <class Cells>
    bool completes_by_one_of(const Cells& choices);
    bool completes_by_count();
    void toggle_hold(Pointer cell);
    Ring numbers_around(Pointer cell) const;
    bool has_mine(Pointer cell) const { return sweeper_.mined()[cell] != 0; }

    Sweeper& sweeper_;
    std::vector<Cell> cells_;  // By pointer. All blank between calls.
    std::vector<Pointer> frontier_;
    std::vector<Pointer> proved_;
    std::vector<Pointer> upset_;  // Numbers whose surplus may not be 0.
    int flips_ = 0;
    int steps_left_ = 0;
    // The mines that the flips have added to the frontier, and what the interior can make up for.
    int gain_ = 0;
    int least_gain_ = 0;
    int most_gain_ = 0;
};

}  // namespace mines::boards
