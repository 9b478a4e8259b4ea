#pragma once

#include <mutex>

#include "solver/odds/tracker.hpp"

namespace mines::app {

// An activity's counts so far, which its odds, hints and deals take turns with. Nobody waits: a worker that
// finds them in use starts its own.
class SharedTracker {
public:
    template <class Work>
    auto lend_to(const Work& work) {
        std::unique_ptr<Tracker> tracker = swap(nullptr);
        if (!tracker) tracker = std::make_unique<Tracker>();
        auto result = work(*tracker);
        swap(std::move(tracker));
        return result;
    }

private:
    std::unique_ptr<Tracker> swap(std::unique_ptr<Tracker> tracker) {
        const std::scoped_lock lock(mutex_);
        idle_.swap(tracker);
        return tracker;
    }

    std::mutex mutex_;
    std::unique_ptr<Tracker> idle_;
};

}  // namespace mines::app
