#pragma once

#include <optional>

#include "rules/play.hpp"

namespace mines {

// The community's measures of a board, and of how much of it is done.
struct BoardMeasures {
    int bbbv = 0;  // 3BV: the fewest left clicks that clear the board.
    int bbbv_solved = 0;
    int openings = 0;
    int islands = 0;

    bool operator==(const BoardMeasures&) const = default;
};

// With no covers, nothing counts as solved.
BoardMeasures measure(const Layout& layout, std::span<const Cover> covers = {});

struct Score {
    Status status = Status::Ready;
    Millis time{};
    BoardMeasures board;
    Clicks clicks;
    bool no_flag = true;  // No mine was ever flagged.

    std::optional<double> bbbv_per_second() const;
    // IOE: solved 3BV a click.
    std::optional<double> efficiency() const;

    bool operator==(const Score&) const = default;
};

Score score_of(const Play& play);

}  // namespace mines
