// The counters that players know, kept up to date event by event.
#pragma once

#include "rules/score.hpp"

namespace mines {

struct Counters {
    Score score;
    // Left clicks that opened a safe cell, the first flag on each mine, and chords that opened something.
    Clicks effective;
    double path = 0;  // The pointer's travel since the first opening, at 16 pixels to a cell.

    Clicks wasted() const;
    // Effective clicks a click.
    std::optional<double> correctness() const;
    // Solved 3BV an effective click.
    std::optional<double> throughput() const;

    bool operator==(const Counters&) const = default;
};

// The time that the whole board would take at this pace.
std::optional<Millis> estimated_time(const Score& score);
// Only 8x8/10, 16x16/40 and 30x16/99 have one.
std::optional<double> stnb(const Score& score, Grid grid, int mines);

// Follows one Play from its first event. An event costs in proportion to what it opens; only laying or moving
// the mines takes a pass over the board. After an undo or a seek backwards, start again with counter_after().
class LiveCounter {
public:
    // Call after each Play::feed(), with what that returned.
    void follow(const Play& play, const std::optional<Move>& made);

    const Counters& counters() const { return counters_; }

private:
    void adopt_layout(const Game& game);
    void count_move(const Game& game, const Move& move);
    void count_flag(Pointer cell);
    void count_opened(Pointer cell);
    void find_opening(Pointer zero);
    void extend_path(const Play& play);

    Counters counters_;
    std::shared_ptr<const Layout> layout_;
    std::vector<Pointer> first_flags_;
    std::vector<bool> ever_flagged_;  // The cells of first_flags_, less its first `forgotten_flags_`.
    std::size_t forgotten_flags_ = 0;
    std::vector<int> opening_of_;     // For a zero, 1 + its index in covered_zeros_; 0 until that is touched.
    std::vector<int> covered_zeros_;  // By opening.
    std::optional<InputEvent> last_on_path_;
};

// The counter after the first `events` events of a recording; by default, all of them.
LiveCounter counter_after(const Recording& recording, std::size_t events = SIZE_MAX);
inline Counters counters_of(const Recording& recording) { return counter_after(recording).counters(); }

}  // namespace mines
