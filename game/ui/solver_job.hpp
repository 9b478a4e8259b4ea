#pragma once

#include "engine/job.hpp"
#include "solver/effort.hpp"

namespace mines::ui {

// Long enough for nearly all work on a standard board to show in the frame that asked for it.
inline constexpr std::chrono::milliseconds a_moment{8};

// A job whose work takes the solver's Effort.
template <class Result>
class SolverJob : public engine::Job<Result> {
public:
    template <class Work>
    void start(Work work) {
        engine::Job<Result>::start(
            [work = std::move(work)](std::stop_token stop, std::atomic<float>& progress) mutable {
                return work(Effort{std::move(stop), &progress});
            });
    }
};

}  // namespace mines::ui
