// Figures that explain themselves.
#pragma once

#include <vector>

#include "rules/score.hpp"
#include "text/language.hpp"

namespace mines::text {

enum class Term : std::uint8_t {
    Bbbv,
    BbbvPerSecond,
    Efficiency,
    Grade,
    BestTime,
    WinRate,
    Streak,
    HelpedWins
};

// A sentence or two for someone who has never met it.
std::string explanation_of(Term term);

struct Figure {
    std::string text;
    std::string explanation;
};

// "3BV 120", "3BV/s 2.45", "efficiency 88%".
std::vector<Figure> figures_of(const Score& score);

}  // namespace mines::text
