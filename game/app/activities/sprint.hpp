#pragma once

#include "app/activities/position_board.hpp"
#include "app/activities/surroundings.hpp"
#include "solver/pace/sprints.hpp"

namespace mines::app {

struct SprintRun {
    struct Board {
        Position position;
        std::vector<Pointer> safe_cells;
    };

    SprintRecord record;
    std::vector<Board> boards;  // Not empty.
};

// One pattern, board after board against the clock. Each answer brings the next at once.
class Sprint : public PositionBoard {
public:
    Sprint(SprintRun run, const Surroundings& around);

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return false; }
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool perform(const Action& action, Stamp stamp) override;
    std::optional<Millis> next_change(Stamp now) const override;

private:
    bool is_finished() const { return reactions_.size() == run_.boards.size(); }
    bool is_running() const { return shown_at_ && !is_finished(); }
    Millis time_at(Stamp now) const;
    void answer(Pointer cell, Stamp stamp);
    Banner summary() const;

    SprintRun run_;
    Surroundings around_;
    std::optional<Stamp> shown_at_;  // Empty while the board is covered, waiting for the player.
    std::vector<Reaction> reactions_;
    Millis earlier_reaction_;
};

}  // namespace mines::app
