#pragma once

#include <optional>
#include <string>

#include "rules/counters.hpp"
#include "rules/time_sums.hpp"
#include "solver/clicks/zini.hpp"
#include "solver/coach/review.hpp"

namespace mines::cli {

// What `replay` and `history` say of one game.
struct ReplayReport {
    Grid grid;
    int mines = 0;
    std::string player;
    Counters counters;
    std::optional<Zini> zini;  // Empty if the moves are damaged, and of the counters only the score is known.
    std::optional<Review> review;
    TimeSums time;  // With the review.

    const char* outcome() const {
        if (counters.score.status == Status::Won) return "won";
        return counters.score.status == Status::Lost ? "lost" : "unfinished";
    }
};

inline ReplayReport count_game(const Recording& recording, const std::string& player) {
    const Layout& layout = recording.layout;
    return {layout.grid(), layout.mine_count(), player, counters_of(recording), zini_of(layout)};
}

}  // namespace mines::cli
