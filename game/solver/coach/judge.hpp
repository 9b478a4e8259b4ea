#pragma once

#include "solver/coach/review.hpp"
#include "solver/odds/odds.hpp"

namespace mines::coach {

// What a move stakes: that the cells it opens are safe and, for a chord, that its flags are right.
struct Stake {
    Neighbours opened;
    Neighbours flags;
};

Stake stake_of(const Game& game, const Move& move);

struct Judgement {
    Verdict verdict = Verdict::Proven;
    Pointer cell = no_cell;
    double risk = 0;
    bool risk_is_floor = false;
    bool is_enclosed = false;  // Forced although a safe cell was left.
    Pointer better = no_cell;
    double better_risk = 0;
    std::vector<Pointer> better_clues;
    Pointer safe_flag = no_cell;  // A flag of the chord's that was provably wrong.

    // Such as "25% risk".
    std::string risk_text() const;
    // Whether a forced guess could have been a better one, as a clause.
    std::string choice_text(std::string_view better_cell) const;
    // The verdict as a sentence. `better_cell` is how to speak of `better`, such as "another cell".
    std::string sentence(std::string_view better_cell) const;
};

// `position` must be without flags, so that the better cell is the simplest and not a flag's correction.
Judgement judge(const Position& position, const Odds& odds, const Stake& stake, const Effort& effort);

Position without_flags(Position position);

}  // namespace mines::coach
