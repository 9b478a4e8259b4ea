#pragma once

#include "app/services.hpp"
#include "engine/system/jobs.hpp"
#include "solver/effort.hpp"

namespace mines::app {

// A job whose work takes the solver's Effort, and which knows its age.
template <class Result>
class SolverJob : public engine::Job<Result> {
public:
    explicit SolverJob(const Services& services) : services_(services) {}

    template <class Work>
    void start(Work work) {
        start_on(services_.workers, std::move(work));
    }

    // For work that may use the database.
    template <class Work>
    void start_on_records(Work work) {
        start_on(services_.data_workers(), std::move(work));
    }

    // For work that is sure to be over sooner than a worker could wake.
    template <class Work>
    void do_now(Work work) {
        static engine::InlineWorkers here;
        start_on(here, std::move(work));
    }

    // Long enough that the player should be told.
    bool is_slow() const { return this->is_running() && age_ms() > 50; }
    // Nearly all work on a standard board is over before this stops being true.
    bool is_young() const { return this->is_running() && age_ms() < 8; }

private:
    template <class Work>
    void start_on(engine::Workers& workers, Work work) {
        started_ = services_.clock.stamp();
        engine::Job<Result>::start(workers, [work = std::move(work), pause = workers.pause_point()](
                                                std::stop_token stop, std::atomic<float>& progress) mutable {
            return work(Effort{std::move(stop), &progress, pause});
        });
    }

    Stamp age_ms() const { return services_.clock.stamp() - started_; }

    const Services& services_;
    Stamp started_ = 0;
};

}  // namespace mines::app
