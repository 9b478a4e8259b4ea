// When to sprint on which pattern, going by how fast the player answers.
#pragma once

#include "rules/sprint.hpp"
#include "rules/time_sums.hpp"

namespace mines {

// One board of a sprint.
struct Reaction {
    Millis time{};
    bool right = false;
};

// The reaction time at which a pattern counts as known by sight.
Millis reaction_goal(Pattern pattern);

// A sprint that meets the goal is put off for longer each time, one within twice the goal until tomorrow, and
// a slower or careless one for minutes.
SprintRecord after_sprint(SprintRecord record, std::span<const Reaction> reactions,
                          std::chrono::sys_seconds now);

// The patterns that are due, those with most to win first: the time that each takes in `games`, times the
// share of it that reaching the goal would save. A pattern with no record is due if the games have met it.
std::vector<Pattern> sprints_due(std::span<const SprintRecord> records, const TimeSums& games,
                                 std::chrono::sys_seconds now);

// Nine in ten were right.
bool is_careful(std::span<const Reaction> reactions);
// The last sprint was careful, and met the goal.
bool is_mastered(const SprintRecord& record);

}  // namespace mines
