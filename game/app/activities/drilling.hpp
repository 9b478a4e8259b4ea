#pragma once

#include "app/activities/position_board.hpp"
#include "app/aids/proof_walk.hpp"
#include "records/database/database.hpp"

namespace mines::app {

struct DrillRun {
    std::vector<Drill> drills;  // Not empty.
    std::optional<int> lesson;  // An index into course(). Without one, they are the player's own.
};

// A run of drills: find a safe cell, then see the proof. A missed one comes round again.
class Drilling : public PositionBoard {
public:
    // Ticks the lesson off in `lessons_done`.
    Drilling(DrillRun run, Database& database, const engine::Clock& clock, unsigned& lessons_done);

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
    Banner summary() const;
    Banner verdict() const;

    DrillRun run_;
    Database& database_;
    const engine::Clock& clock_;
    unsigned& lessons_done_;
    int index_ = 0;
    int misses_ = 0;
    bool was_right_ = false;
    bool gave_up_ = false;
    std::optional<ProofWalk> walk_;
};

}  // namespace mines::app
