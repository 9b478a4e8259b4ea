#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "engine/loop.hpp"

namespace engine {

// Work on another thread, which wakes the loop when it ends. Cancelling does not wait for it.
template <class Result>
class Job {
public:
    // `work(stop_token, progress)` must own all that it uses.
    template <class Work>
    void start(Work work) {
        cancel();
        run_ = std::make_unique<Run>();
        std::packaged_task<Result(std::stop_token, std::atomic<float>&)> task(std::move(work));
        run_->result = task.get_future();
        run_->thread =
            std::jthread([task = std::move(task), run = run_.get()](const std::stop_token& stop) mutable {
                task(stop, run->progress);
                if (!stop.stop_requested()) wake_loop();
            });
    }

    void cancel() {
        std::erase_if(cancelled_, [](const auto& run) { return run->is_done({}); });
        if (!run_) return;
        run_->thread.request_stop();
        cancelled_.push_back(std::move(run_));
    }

    // The result, once; rethrows what the work threw. A little patience lets quick work show in the same
    // frame.
    std::optional<Result> take(std::chrono::milliseconds patience = {}) {
        if (!run_ || !run_->is_done(patience)) return std::nullopt;
        const std::unique_ptr<Run> finished = std::move(run_);
        return std::optional<Result>(std::in_place, finished->result.get());
    }

    bool is_running() const { return run_ != nullptr; }
    // Long enough that the player should be told.
    bool is_slow() const { return run_ && Clock::now() - run_->started > std::chrono::milliseconds(50); }
    float progress() const { return run_ ? run_->progress.load() : 0; }

private:
    using Clock = std::chrono::steady_clock;

    struct Run {
        Clock::time_point started = Clock::now();
        std::atomic<float> progress = 0;
        std::future<Result> result;
        std::jthread thread;  // Last, so that it is joined first.

        bool is_done(std::chrono::milliseconds patience) const {
            return result.wait_for(patience) == std::future_status::ready;
        }
    };

    std::unique_ptr<Run> run_;
    std::vector<std::unique_ptr<Run>> cancelled_;
};

}  // namespace engine
