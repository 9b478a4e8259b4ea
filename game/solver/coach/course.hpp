#pragma once

#include <span>

#include "solver/coach/drills.hpp"

namespace mines {

struct Lesson {
    Pattern pattern;
    std::string_view title;
    std::string_view teaching;
};

// For a player with no history: from single numbers to the mine count.
std::span<const Lesson> course();

// A few drills in which the lesson's pattern is the simplest way on. Each seed gives different ones.
std::vector<Drill> drills_for(const Lesson& lesson, Seed seed = 0);

}  // namespace mines
