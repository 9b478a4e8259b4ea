#pragma once

#include "app/activities/activity.hpp"
#include "app/solver_job.hpp"

namespace mines::app {

// The heat map of mine probabilities. It never shows the odds of an earlier position.
class OddsOverlay {
public:
    explicit OddsOverlay(const Services& services) : solver_(services) {}

    bool is_on() const { return on_; }
    void set_on(bool on) { on_ = on; }
    void update(const Activity& activity);

    bool is_busy() const { return solver_.is_running(); }
    bool is_nearly_ready() const { return solver_.is_young(); }
    void add_to(BoardPicture& picture) const;
    // Progress, or why some figures are missing.
    std::optional<Banner> banner() const;

private:
    struct Heat {
        std::vector<std::uint8_t> codes;
        std::optional<Message> caveat;
    };

    static Heat heat_of(const Position& position, bool knows_count, SharedTracker& counts,
                        const Effort& effort);

    bool on_ = false;
    unsigned knowledge_ = 0;
    unsigned version_ = 0;
    SolverJob<Heat> solver_;
    Heat heat_;
};

}  // namespace mines::app
