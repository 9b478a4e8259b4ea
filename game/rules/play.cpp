#include "rules/play.hpp"

namespace mines {

Pointer Play::cell_of(const InputEvent& event) const {
    if (event.px < 0 || event.py < 0) return no_cell;
    const int x = event.px / rules_.cell_size;
    const int y = event.py / rules_.cell_size;
    return game_.grid().contains(x, y) ? game_.grid().at(x, y) : no_cell;
}

Gesture Play::with_super_click(Gesture gesture, Pointer cell) const {
    const bool on_open = cell != no_cell && game_.is_open(cell);
    return gesture == Gesture::Reveal && rules_.super_click && on_open ? Gesture::Chord : gesture;
}

Mouse::Step Play::read(Mouse& mouse, const InputEvent& event, Pointer cell) const {
    Mouse::Step step = mouse.feed(event.input, cell != no_cell && !game_.is_open(cell));
    step.gesture = with_super_click(step.gesture, cell);
    return step;
}

std::optional<Move> Play::move_for(Gesture gesture, Pointer cell, Millis at) const {
    if (gesture == Gesture::None || cell == no_cell) return std::nullopt;
    if (gesture == Gesture::Flag)
        return Move{rules_.question_marks ? Action::CycleMark : Action::ToggleFlag, cell, at};
    return Move{gesture == Gesture::Reveal ? Action::Open : Action::Chord, cell, at};
}

std::optional<Move> Play::intent(const InputEvent& event) const {
    if (game_.is_over()) return std::nullopt;
    Mouse trial = mouse_;
    const Pointer cell = cell_of(event);
    return move_for(read(trial, event, cell).gesture, cell, event.at);
}

void Play::count(Mouse::Step step, Pointer cell) {
    clicks_.left += step.gesture == Gesture::Reveal;
    clicks_.right += (step.gesture == Gesture::Flag) - step.refunds_right_click;
    clicks_.chords += step.gesture == Gesture::Chord && cell != no_cell;
}

std::optional<Move> Play::feed(const InputEvent& event) {
    if (game_.is_over()) return std::nullopt;
    last_ = event;
    if (event.input == Input::Motion) return std::nullopt;
    if (event.input == Input::ToggleQuestionMarks) rules_.question_marks = !rules_.question_marks;
    if (event.input == Input::ToggleSuperClick) rules_.super_click = !rules_.super_click;
    if (game_.status() == Status::Ready) started_at_ = event.at;

    const Pointer cell = cell_of(event);
    const Mouse::Step step = read(mouse_, event, cell);
    count(step, cell);
    std::optional<Move> move = move_for(step.gesture, cell, event.at);
    if (move && !game_.apply(*move)) move.reset();
    if (move && game_.cover(cell) == Cover::Flagged) ever_flagged_.push_back(cell);
    // Clicks before the start count only while an early flag stands.
    if (game_.status() == Status::Ready && game_.flags() == 0) clicks_ = {};
    return move;
}

bool Play::flagged_a_mine() const {
    const Layout& layout = game_.layout();
    return !layout.empty() &&
           std::ranges::any_of(ever_flagged_, [&](Pointer cell) { return layout.has_mine(cell); });
}

std::vector<Pointer> Play::pressed_cells() const {
    std::vector<Pointer> pressed;
    const Pointer cell = cell_of(last_);
    if (cell == no_cell || game_.is_over()) return pressed;
    const Gesture gesture = with_super_click(mouse_.pending(), cell);
    if (gesture != Gesture::None && game_.can_open(cell)) pressed.push_back(cell);
    if (gesture == Gesture::Chord) {
        for (const Pointer neighbour : game_.grid().neighbours(cell)) {
            if (game_.can_open(neighbour)) pressed.push_back(neighbour);
        }
    }
    return pressed;
}

Play play_back(const Recording& recording, std::size_t events) {
    Play play(recording);
    for (const InputEvent& event :
         std::span(recording.events).first(std::min(events, recording.events.size()))) {
        play.feed(event);
    }
    return play;
}

}  // namespace mines
