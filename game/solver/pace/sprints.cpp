#include "solver/pace/sprints.hpp"

#include "solver/coach/drills.hpp"

namespace mines {

Millis reaction_goal(Pattern pattern) {
    if (pattern == Pattern::Single) return Millis{800};
    if (pattern < Pattern::Pair) return Millis{1200};
    return pattern == Pattern::Pair ? Millis{2000} : Millis{4000};
}

bool is_careful(std::span<const Reaction> reactions) {
    return 10 * std::ranges::count(reactions, true, &Reaction::right) >= 9 * std::ssize(reactions);
}

bool is_mastered(const SprintRecord& record) {
    return record.schedule.streak > 0 && record.reaction <= reaction_goal(record.pattern);
}

SprintRecord after_sprint(SprintRecord record, std::span<const Reaction> reactions,
                          std::chrono::sys_seconds now) {
    if (reactions.empty()) return record;
    std::vector<Millis> times;
    for (const Reaction& reaction : reactions) {
        if (reaction.right) times.push_back(reaction.time);
    }
    std::ranges::sort(times);
    if (!times.empty()) record.reaction = times[times.size() / 2];

    const bool careful = is_careful(reactions);
    const Millis goal = reaction_goal(record.pattern);
    if (careful && record.reaction > goal && record.reaction <= 2 * goal) {
        record.schedule.due = now + std::chrono::days(1);
    } else {
        record.schedule = reschedule(record.schedule, careful && record.reaction <= goal, now);
    }
    return record;
}

std::vector<Pattern> sprints_due(std::span<const SprintRecord> records, const TimeSums& games,
                                 std::chrono::sys_seconds now) {
    std::vector<Pattern> due;
    ByPart<double> to_win;
    for (const TimePart part : all_time_parts) {
        const std::optional<Pattern> pattern = pattern_of(part);
        if (!pattern) continue;
        const auto record = std::ranges::find(records, *pattern, &SprintRecord::pattern);
        const bool is_new = record == records.end();
        if (is_new ? games.clicks[part] == 0 : record->schedule.due > now) continue;
        const double goal = reaction_goal(*pattern).count();
        const double reaction = is_new || record->reaction == Millis{} ? 2 * goal : record->reaction.count();
        // The extra millisecond lets reaction times alone set the order when there are no games.
        to_win[part] = static_cast<double>(games.ms[part] + 1) * std::max(1 - goal / reaction, 0.0);
        due.push_back(*pattern);
    }
    std::ranges::stable_sort(due, std::greater{}, [&](Pattern pattern) { return to_win[reading(pattern)]; });
    return due;
}

}  // namespace mines
