#pragma once

#include <stop_token>

namespace mines::coach {

// Unwinds the making of a proof from any depth. The coach's public functions catch it.
struct Cancelled {};

inline void leave_if_cancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Cancelled{};
}

}  // namespace mines::coach
