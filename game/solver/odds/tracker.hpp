#pragma once

#include <memory>

#include "solver/odds/layout_counts.hpp"

namespace mines {

namespace counting {
class Census;
}

// The odds of a game as it goes on: a move costs what it changes, not the whole board. Keep one for a game,
// and hand it to odds_of(), advise() and deal(), in one thread at a time.
class Tracker {
public:
    Tracker();
    ~Tracker();

    // Takes any position, but is quick only for one that adds open cells to the last. Ends with update().
    void follow(const Position& position, const Effort& effort = {});
    // Instead, after one follow(), for a caller that knows which cells have opened.
    void reveal(Pointer cell, int number);
    // For a cell that has been proved Safe or Mine by other means.
    void assume(Pointer cell, Certainty certainty);
    // A provably safe cell, or no_cell. It updates only if simple reasoning finds none.
    Pointer find_safe_cell(const Effort& effort);
    // The rest needs this to have followed the last change. Throws Error if no layout fits.
    void update(const Effort& effort);

    // These mean what they do in Odds.
    bool is_exact() const;
    Certainty certainty(Pointer cell) const;
    double probability(Pointer cell, const Effort& effort = {});
    Odds odds(const Effort& effort = {});

    // The cells proved Safe or Mine so far, in order. Some have opened since.
    std::span<const Pointer> proved() const;
    // no_cell if none is.
    Pointer first_in_doubt();
    // As in forced.hpp.
    bool is_forced_guess(Pointer cell);
    // For a cell in doubt that is about to be opened. If `mined`, as for Layout, is a uniform choice among
    // the layouts with a mine there, it becomes one among those without, and few mines move. False if not
    // exact.
    bool move_mine_from(Pointer cell, std::span<std::uint8_t> mined, Random& random, const Effort& effort);

private:
    bool catch_up(const Position& position, Pacer pacer);
    void list_safe_cells();
    Pointer latest_safe_cell();

    Position position_;  // Flags in it mean nothing.
    std::unique_ptr<counting::Census> census_;
    std::size_t listed_ = 0;  // Of the proved cells.
    // Those that no longer belong are dropped when they come to the back.
    std::vector<Pointer> safe_cells_;
    std::vector<Pointer> telling_cells_;  // Safe, and beside a cell in doubt.
    bool can_go_on_ = false;              // What it knows follows from position_ alone.
};

// The same odds as from the position alone.
Odds odds_of(const Position& position, Tracker& tracker, const Effort& effort = {});

}  // namespace mines
