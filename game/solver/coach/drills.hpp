#pragma once

#include <chrono>
#include <optional>

#include "solver/coach/proof.hpp"
#include "solver/coach/review.hpp"

namespace mines {

// A small position in which to find a safe cell. Its flags are all right.
struct Drill {
    Position position;
    Pattern pattern = Pattern::Single;
    Pointer focus = no_cell;  // A safe cell that the pattern proves: the model answer.
    Millis time_lost{};       // What missing it cost in the game that it came from.
    bool lost_game = false;

    bool operator==(const Drill&) const = default;
};

// The few worst places where the player went wrong or stalled although a cell was provably safe.
std::vector<Drill> drills_from(const Recording& recording, const Review& review, const Effort& effort = {});

struct Answer {
    bool right = false;
    std::string sentence;
    Proof proof;  // Of the chosen cell if it was right; otherwise of the drill's focus.
};

// Any provably safe cell is right. no_cell gives up. Throws Error for a drill whose focus has no proof.
Answer check_answer(const Drill& drill, Pointer cell);

// When a drill comes back. A new one has a streak of 0 and is due at once.
struct Schedule {
    int streak = 0;  // Right answers in a row.
    std::chrono::sys_seconds due{};

    bool operator==(const Schedule&) const = default;
};

// A missed drill returns within minutes; each right answer puts it off for longer.
Schedule reschedule(Schedule schedule, bool right, std::chrono::sys_seconds now);

}  // namespace mines
