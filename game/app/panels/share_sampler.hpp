#pragma once

#include "app/solver_job.hpp"
#include "app/view.hpp"
#include "solver/boards/no_guess.hpp"

namespace mines::app {

// How many boards like the settings' need no guess, for the caption under the density slider.
class ShareSampler {
public:
    explicit ShareSampler(const Services& services) : sampler_(services) {}

    void update(const BoardSpec& board);
    bool is_busy() const { return sampler_.is_running(); }
    SettingsView view(Mode mode) const;

private:
    using Sample = std::optional<NoGuessShare>;

    BoardSpec sampled_{.grid = {}};
    SolverJob<Sample> sampler_;
    std::optional<Sample> sample_;
};

}  // namespace mines::app
