#pragma once

#include <span>

#include "solver/coach/drills.hpp"

namespace mines {

struct Lesson {
    Pattern pattern;
};

// For a player with no history: from single numbers to the mine count.
std::span<const Lesson> course();

// What a lesson begins with: a small position, and the proof to walk through in it.
struct WorkedExample {
    Position position;
    Proof proof;
};

WorkedExample example_for(const Lesson& lesson);

// A few drills in which the lesson's pattern is the simplest way on. They need nothing from later
// lessons. Each seed gives different ones.
std::vector<Drill> drills_for(const Lesson& lesson, Seed seed = 0);

}  // namespace mines
