#pragma once

#include <atomic>
#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

#include "engine/system/workers.hpp"

namespace engine {

// One piece of work for the workers, and its result. Nothing here waits, not even cancelling or destroying.
template <class Result>
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    // `work(stop_token, progress)` may outlive the job, so it must own all that it uses.
    template <class Work>
    void start(Workers& workers, Work work) {
        cancel();
        run_ = std::make_shared<Run>();
        workers.run([&workers, run = run_, work = std::move(work)]() mutable {
            try {
                run->result.emplace(work(run->stop.get_token(), run->progress));
            } catch (...) {
                run->failure = std::current_exception();
            }
            run->is_done = true;
            if (!run->stop.stop_requested()) workers.wake();
        });
    }

    void cancel() {
        if (const std::shared_ptr<Run> run = std::exchange(run_, nullptr)) run->stop.request_stop();
    }

    // Unlike cancel(), this leaves what the work has done so far to be taken.
    void ask_to_stop() {
        if (run_) run_->stop.request_stop();
    }

    // The result, once; rethrows what the work threw.
    std::optional<Result> take() {
        if (!run_ || !run_->is_done) return std::nullopt;
        const std::shared_ptr<Run> run = std::exchange(run_, nullptr);
        if (run->failure) std::rethrow_exception(std::exchange(run->failure, nullptr));
        return std::move(run->result);
    }

    // Until its result has been taken.
    bool is_running() const { return run_ != nullptr; }
    float progress() const { return run_ ? run_->progress.load() : 0; }

private:
    struct Run {
        std::stop_source stop;
        std::atomic<float> progress = 0;
        std::optional<Result> result;
        std::exception_ptr failure;
        std::atomic<bool> is_done = false;
    };

    std::shared_ptr<Run> run_;
};

}  // namespace engine
