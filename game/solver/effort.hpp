#pragma once

#include <atomic>
#include <stop_token>

namespace mines {

// How long work is cancelled and watched. The default runs to the end, unwatched.
// Work calls cancelled() or report() at least every few milliseconds, whatever the board's size.
struct Effort {
    std::stop_token stop;
    std::atomic<float>* progress = nullptr;  // 0 to 1.
    void (*pause)() = nullptr;               // Without threads, this is where the work lets others run.

    bool cancelled() const {
        if (pause) pause();
        return stop.stop_requested();
    }
    void report(double fraction) const;
    // For a part of the work, whose own progress is not the whole's.
    Effort unwatched() const { return {stop, nullptr, pause}; }
};

}  // namespace mines
