#pragma once

#include <atomic>
#include <stop_token>

namespace mines {

// How long work is cancelled and watched. The default runs to the end, unwatched.
struct Effort {
    std::stop_token stop;
    std::atomic<float>* progress = nullptr;  // 0 to 1.

    bool cancelled() const { return stop.stop_requested(); }
    void report(double fraction) const;
};

}  // namespace mines
