#pragma once

#include "ui/activities/activity.hpp"
#include "ui/solver_job.hpp"

namespace mines::ui {

// The heat map of mine probabilities. It never shows the odds of an earlier position.
class OddsOverlay {
public:
    bool is_on() const { return on_; }
    void set_on(bool on) { on_ = on; }
    void update(const Activity& activity);

    bool is_busy() const { return solver_.is_running(); }
    void add_to(BoardPicture& picture) const;
    // Progress, or why some figures are missing.
    std::optional<Banner> banner() const;

private:
    struct Heat {
        std::vector<std::uint8_t> codes;
        std::string caveat;
    };

    static Heat heat_of(const Position& position, const Effort& effort);

    bool on_ = false;
    unsigned knowledge_ = 0;
    unsigned version_ = 0;
    SolverJob<Heat> solver_;
    Heat heat_;
};

}  // namespace mines::ui
