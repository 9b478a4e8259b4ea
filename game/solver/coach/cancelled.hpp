#pragma once

#include "solver/effort.hpp"

namespace mines::coach {

// Unwinds the making of a proof from any depth. The coach's public functions catch it.
struct Cancelled {};

// For inner loops: it asks the first time, and then only now and then.
class CancelCheck {
public:
    explicit CancelCheck(const Effort& effort) : effort_(effort.unwatched()) {}

    void leave_if_cancelled(std::size_t work = 1) {
        until_next_ -= static_cast<std::int64_t>(work);
        if (until_next_ > 0) return;
        if (effort_.cancelled()) throw Cancelled{};
        constexpr int work_between_checks = 256;
        until_next_ = work_between_checks;
    }

private:
    Effort effort_;
    std::int64_t until_next_ = 0;
};

}  // namespace mines::coach
