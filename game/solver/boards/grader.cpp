#include "solver/boards/grader.hpp"

#include "solver/odds/odds.hpp"

namespace mines::boards {

// A step never rules out another, so the order in which they are taken cannot change the grade.
std::optional<Grade> Grader::grade(std::span<const std::uint8_t> mined, Grade limit) {
    if (mined[first_]) return std::nullopt;
    sweeper_.start(mined, mines_, first_);
    if (sweeper_.has_coin_toss()) return std::nullopt;
    if (sweeper_.sweep_singles()) return Grade::Easy;
    if (limit == Grade::Easy) return std::nullopt;
    if (sweeper_.sweep_pairs()) return Grade::Medium;
    while (limit == Grade::Hard && !effort_.cancelled() && take_exact_step()) {
        if (sweeper_.sweep_pairs()) return Grade::Hard;
    }
    return std::nullopt;
}

// Returns whether it opened anything.
bool Grader::take_exact_step() {
    if (!rivals_.prove(mines_)) return count_layouts();
    for (const Pointer cell : rivals_.proved()) {
        Pacer(effort_).at(cell);
        sweeper_.settle(cell);
    }
    return !rivals_.proved().empty();
}

bool Grader::count_layouts() {
    const Odds odds = odds_of(sweeper_.position(mines_), effort_);
    const int left_before = sweeper_.safe_cells_left();
    for (Pointer cell = 0; cell < std::ssize(odds.certainty); ++cell) {
        Pacer(effort_).at(cell);
        if (!sweeper_.is_unknown(cell)) continue;
        const Certainty certainty = odds.certainty[cell];
        if (certainty == Certainty::Safe || certainty == Certainty::Mine) sweeper_.settle(cell);
    }
    return sweeper_.safe_cells_left() < left_before;
}

}  // namespace mines::boards
