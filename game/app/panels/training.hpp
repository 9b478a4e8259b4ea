#pragma once

#include "app/solver_job.hpp"
#include "app/view.hpp"
#include "records/database/database.hpp"

namespace mines::app {

// What the player's games say to practise: drills, sprints and the report on their time.
class Training {
public:
    Training(std::shared_ptr<Database> database, const Services& services)
        : database_(std::move(database)), services_(services), analyser_(services) {}

    // Sets about the stored games that have not been analysed yet.
    void catch_up() { wants_analysis_ = true; }
    // Catching up can keep every core busy for a while, so what is on show is read first.
    void update(bool is_on_show, bool is_still_reading);
    bool is_busy() const { return analyser_.is_running(); }

    PracticeView practice() const;
    ReportView report() const;
    // Those that are due or, if none is, those that will be first.
    std::vector<Drill> next_drills() const;
    // The worst first.
    std::vector<Pattern> weak_patterns() const;
    SprintRecord sprint_record(Pattern pattern) const;

private:
    std::chrono::sys_seconds now() const;
    std::vector<Pattern> sprints_to_run() const;

    std::shared_ptr<Database> database_;
    const Services& services_;
    bool wants_analysis_ = false;
    SolverJob<int> analyser_;
    std::shared_ptr<const Practice> practice_;
    std::shared_ptr<const std::vector<SprintRecord>> sprints_;
    std::shared_ptr<const PlayedTime> played_time_;
    std::vector<LevelReport> reports_;
};

}  // namespace mines::app
