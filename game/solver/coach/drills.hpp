#pragma once

#include <chrono>
#include <optional>

#include "solver/coach/proof.hpp"
#include "solver/coach/review.hpp"

namespace mines {

// The few worst places where the player went wrong or stalled although a cell was provably safe. Moves that
// with_slips() has marked give none.
std::vector<Drill> drills_from(const Recording& recording, const Review& review, const Effort& effort = {});

struct Answer {
    bool right = false;
    Proof proof;                 // Of the chosen cell if it was right; otherwise of the drill's focus.
    std::optional<double> risk;  // Of a wrong choice, unless the player gave up.
    bool is_mine = false;        // The choice was provably a mine.
};

// Any provably safe cell is right. no_cell gives up. Throws Error for a drill whose focus has no proof.
Answer check_answer(const Drill& drill, Pointer cell);

// A missed drill returns within minutes; each right answer puts it off for longer.
Schedule reschedule(Schedule schedule, bool right, std::chrono::sys_seconds now);

}  // namespace mines
