#pragma once

#include "rules/drill.hpp"

namespace mines {

// How a player stands in the sprints of one pattern. A new one is due at once.
struct SprintRecord {
    Pattern pattern = Pattern::Single;
    Millis reaction{};  // The median time of the right answers in the last sprint that had any; else 0.
    Schedule schedule;

    bool operator==(const SprintRecord&) const = default;
};

}  // namespace mines
