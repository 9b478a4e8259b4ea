#pragma once

#include "app/activities/position_board.hpp"
#include "app/aids/proof_walk.hpp"

#include "app/activities/surroundings.hpp"
#include "solver/coach/course.hpp"

namespace mines::app {

struct DrillRun {
    enum class Kind : std::uint8_t { OwnDrills, Lesson, Puzzles };

    Kind kind;
    std::vector<Drill> drills;  // Not empty.
    int lesson = 0;             // An index into course().
    std::optional<WorkedExample> example;
};

// A run of drills: find a safe cell, then see the proof. A missed one comes round again.
class Drilling : public PositionBoard {
public:
    // Ticks a lesson, or the day's puzzles, off in the settings.
    Drilling(DrillRun run, const Surroundings& around);

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return false; }
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool obeys_flag_mode_at(Pointer /*cell*/) const override { return true; }
    bool perform(const Action& action, Stamp stamp) override;

private:
    bool is_finished() const { return index_ == std::ssize(run_.drills); }
    void answer(Pointer cell);
    void next_drill();
    Banner example_banner() const;
    std::string title() const;
    Banner summary() const;
    Banner verdict() const;

    DrillRun run_;
    Surroundings around_;
    int index_ = 0;  // -1 during the worked example.
    int misses_ = 0;
    bool was_right_ = false;
    bool gave_up_ = false;
    std::optional<ProofWalk> walk_;
};

}  // namespace mines::app
