#include "ui/stored_drills.hpp"

#include "records/database/games.hpp"

namespace mines::ui {

static_assert(pattern_names.size() == stored_patterns);

StoredDrill stored_form(const Drill& drill, Schedule schedule) {
    return {drill.position,  static_cast<int>(drill.pattern),
            drill.focus,     drill.time_lost,
            drill.lost_game, schedule.streak,
            schedule.due};
}

Drill drill_from(const StoredDrill& stored) {
    return {stored.position, static_cast<Pattern>(stored.pattern), stored.focus, stored.time_lost,
            stored.lost_game};
}

std::chrono::sys_seconds seconds_now() { return std::chrono::floor<std::chrono::seconds>(timestamp_now()); }

}  // namespace mines::ui
