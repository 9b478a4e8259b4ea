#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/effort.hpp"

namespace mines::counting {

// What one position may cost. It counts work, not time, so that every machine gives up at the same place.
class Budget {
public:
    static constexpr std::int64_t full_steps = 400'000'000;  // A step is about one multiplication.

    explicit Budget(Effort effort, std::int64_t steps = full_steps)
        : effort_(std::move(effort)), steps_(steps) {}

    // False if that was too much, or if the work is cancelled.
    bool spend(std::int64_t steps) {
        steps_ -= steps;
        return steps_ >= 0 && !effort_.cancelled();
    }
    // Leaves at least this much, so that one hard part of a board does not starve the easy ones.
    void top_up(std::int64_t steps) { steps_ = std::max(steps_, steps); }

    const Effort& effort() const { return effort_; }
    // How far the work is towards giving up, from 0 to 1.
    double share_spent() const { return 1 - std::clamp(static_cast<double>(steps_) / full_steps, 0.0, 1.0); }

private:
    Effort effort_;
    std::int64_t steps_;
};

}  // namespace mines::counting
