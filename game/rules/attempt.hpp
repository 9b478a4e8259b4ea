#pragma once

#include "rules/play.hpp"

namespace mines {

// A game being played now. It keeps its events, so undoing is playing back fewer of them.
class Attempt {
public:
    // `so_far` may be empty, or hold a layout, or a layout and events to go on from.
    Attempt(const BoardSpec& spec, Recording so_far);

    std::optional<Move> feed(const InputEvent& event);
    // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved.
    void lay(Layout layout) { play_.lay(std::move(layout)); }

    bool can_undo() const { return !made_.empty(); }
    const Move& last_move() const { return made_.back().move; }
    // Takes back the last move, fatal or not. Mines that the first opening laid go with it.
    void undo();
    // The event to feed that makes the last undone move again.
    std::optional<InputEvent> redo_event(Millis at) const;

    const Play& play() const { return play_; }
    const Game& game() const { return play_.game(); }
    InputRules first_rules() const { return first_rules_; }
    std::span<const InputEvent> events() const { return events_; }
    int setup_events() const { return setup_events_; }
    Recording recording() const { return {game().layout(), first_rules_, events_, setup_events_}; }

private:
    struct Made {
        std::size_t event;
        Move move;
    };

    void replay(const std::shared_ptr<const Layout>& layout);

    Play play_;
    InputRules first_rules_;
    std::vector<InputEvent> events_;
    int setup_events_;
    bool layout_was_given_;
    std::vector<Made> made_;
    std::vector<Move> undone_;
};

// A game on a layout that is already known.
Attempt attempt_on(Recording recording, Mode mode = Mode::Classic);

// no_cell if nothing is open, or if the first cell of a given board was a mine.
Pointer safe_first_cell(const Game& game);

// How to play a game's board again from the start. Its first cell stays safe by being open already.
Recording same_board(const Recording& played);

}  // namespace mines
