#pragma once

#include "app/activities/position_board.hpp"
#include "app/solver_job.hpp"
#include "solver/coach/contradiction.hpp"

namespace mines::app {

struct PositionToEdit {
    Position position;
    bool is_count_guessed = false;  // It came with no mine count.
};

// A position from elsewhere, to paint and to ask about. Nobody knows its mines, so it cannot be played.
class Editor : public PositionBoard {
public:
    // `replaced` is what Undo brings back.
    Editor(PositionToEdit start, std::optional<PositionToEdit> replaced, const Services& services);

    BoardPicture picture() const override;
    Banner banner() const override;
    std::optional<EditorView> editor() const override { return EditorView{brush_, !history_.empty()}; }
    bool can_be_aided() const override { return !checker_.is_running() && !contradiction_; }
    bool starts_with_odds() const override { return true; }
    bool knows_mine_count() const override { return !is_count_guessed_; }
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool perform(const Action& action, Stamp stamp) override;
    void update(Stamp now) override;
    bool is_busy() const override { return checker_.is_running(); }

private:
    void change_to(Position changed, bool is_new_step = true);
    void check();
    void paint(Pointer cell, std::uint8_t tile, bool is_new_step = true);
    void resize(const ResizePosition& size);
    Banner contradiction_banner() const;

    bool is_count_guessed_;
    std::uint8_t brush_ = 1;
    Pointer stroke_at_ = no_cell;  // While the left button is down.
    bool stroke_has_painted_ = false;
    std::vector<PositionToEdit> history_;
    SolverJob<std::optional<Contradiction>> checker_;
    std::optional<Contradiction> contradiction_;
};

}  // namespace mines::app
