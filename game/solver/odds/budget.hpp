#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/effort.hpp"

namespace mines::counting {

// What one position may cost. It counts work, not time, so that every machine gives up at the same place.
class Budget {
public:
    static constexpr std::int64_t full_steps = 400'000'000;  // A step is about one multiplication.
    static constexpr std::int64_t full_bytes = std::int64_t{256} << 20U;

    explicit Budget(Effort effort, std::int64_t steps = full_steps)
        : effort_(std::move(effort)), steps_(steps) {}

    // False if that was too much, or if the work is cancelled.
    bool spend(std::int64_t steps, std::int64_t bytes = 0) {
        steps_ -= steps;
        bytes_ -= bytes;
        return steps_ >= 0 && bytes_ >= 0 && !effort_.cancelled();
    }
    void free_bytes(std::int64_t bytes) { bytes_ += bytes; }
    // Leaves at least this much, so that one hard part of a board does not starve the easy ones.
    void top_up(std::int64_t steps) { steps_ = std::max(steps_, steps); }

    std::int64_t bytes_left() const { return bytes_; }
    const Effort& effort() const { return effort_; }
    // How far the work is towards giving up, from 0 to 1.
    double share_spent() const {
        const double steps = static_cast<double>(steps_) / full_steps;
        return 1 - std::clamp(std::min(steps, static_cast<double>(bytes_) / full_bytes), 0.0, 1.0);
    }

private:
    Effort effort_;
    std::int64_t steps_;
    std::int64_t bytes_ = full_bytes;
};

}  // namespace mines::counting
