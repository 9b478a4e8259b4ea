#pragma once

#include "app/solver_job.hpp"
#include "app/view.hpp"
#include "solver/clicks/lost_clicks.hpp"
#include "solver/clicks/plan.hpp"
#include "solver/clicks/zini.hpp"

namespace mines::app {

// The speed coach's view of one replay: where its time went, and the clicks that it could have saved.
class ReplayStudy {
public:
    ReplayStudy(std::shared_ptr<const Recording> recording, const Services& services);

    // Turns the heat map to a part. Returns its longest moment, or the next longest if it was chosen already.
    std::optional<TimeSpent> choose(TimePart part);
    void toggle_heat();
    void toggle_plan();
    // Returns whether anything was on show.
    bool hide();
    // `share` is how much of the replay has played.
    void update(double share);
    bool is_busy() const { return timer_.is_running() || planner_.is_running(); }

    void describe(ReplayView& view) const;
    // `next_event` is where the replay stands.
    void add_to(BoardPicture& picture, int next_event) const;
    std::optional<SideBoard> plan_board(int own_clicks) const;
    std::optional<Banner> banner(int next_event) const;
    std::optional<Zini> zini() const { return timing_ ? std::optional(timing_->zini) : std::nullopt; }

private:
    struct Timing {
        TimeBudget budget;
        Zini zini;
    };

    struct Saving {
        ClickPlan plan;
        LostClicks lost;
    };

    void paint_heat();
    void play_plan_up_to(int clicks);
    const TimeSpent* moment_at(int event) const;
    Banner plan_banner() const;

    std::shared_ptr<const Recording> recording_;
    SolverJob<Timing> timer_;
    std::optional<Timing> timing_;
    bool shows_heat_ = false;
    std::optional<TimePart> part_;
    std::vector<TimeSpent> moments_;
    std::size_t moment_ = 0;
    std::vector<std::uint8_t> heat_;
    unsigned heat_version_ = 0;

    bool shows_plan_ = false;
    SolverJob<std::optional<Saving>> planner_;
    std::optional<Saving> saving_;
    std::optional<Game> planned_game_;
    int planned_clicks_ = 0;
    unsigned planned_version_ = 0;
};

}  // namespace mines::app
