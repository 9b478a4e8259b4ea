// A recording is taken a phrase at a time: from no button held to no button held. A phrase of plain mouse
// events is kept. Any other is rewritten as one click for each gesture, since a click put in among held
// buttons would mean something else.
#include "records/formats/plain_mouse.hpp"

#include "records/formats/held_buttons.hpp"
#include "rules/play.hpp"

namespace mines::formats {
namespace {

bool is_plain(Input input) {
    return input != Input::ShiftLeftDown && input != Input::FlagKey && input != Input::OpenKey &&
           input != Input::Cancel;
}

class PlainMouse {
public:
    PlainMouse(const Recording& recording, QuestionMarks marks)
        : keeps_marks_(marks == QuestionMarks::Kept),
          play_(recording),
          plain_{recording.layout, {.question_marks = keeps_marks_ && recording.rules.question_marks}} {
        plain_.events.reserve(recording.events.size());
    }

    void feed(InputEvent event) {
        if (play_.game().is_over()) return;
        const Pointer cell = play_.cell_of(event);
        const bool on_covered = cell != no_cell && !play_.game().is_open(cell);
        const Mouse::Step step = Mouse(play_.mouse()).feed(event.input, on_covered);
        const std::optional<Move> move = play_.intent(event);
        Gesture gesture = move && move->action == Action::Chord ? Gesture::Chord : step.gesture;
        if (!keeps_marks_ && move && move->action == Action::CycleMark &&
            play_.game().cover(cell) == Cover::Questioned)
            gesture = Gesture::None;
        play_.feed(event);
        if (!keeps_marks_ && event.input == Input::ToggleQuestionMarks) event.input = Input::Motion;

        if (event.input == Input::RightDown && gesture == Gesture::Flag) right_press_ = phrase_.size();
        if (step.refunds_right_click) phrase_[right_press_].gesture = Gesture::None;
        phrase_.push_back({standard_size(event, cell), cell, gesture});
        rewrite_ = rewrite_ || !is_plain(event.input) || gesture != step.gesture;
        if (play_.mouse().is_idle()) end_phrase();
    }

    void end_setup() { plain_.setup_events = static_cast<int>(plain_.events.size()); }

    Recording finish() && {
        end_phrase();
        return std::move(plain_);
    }

private:
    struct Note {
        InputEvent event;
        Pointer cell;
        Gesture gesture;
    };

    // Some readers take small negative positions to be on the board, so "off" is always past the far corner.
    InputEvent standard_size(const InputEvent& event, Pointer cell) const {
        const Grid grid = play_.game().grid();
        if (cell == no_cell)
            return {event.at, event.input, grid.width * standard_cell_size, grid.height * standard_cell_size};
        const auto scaled = [&](std::int64_t pixel) {
            return static_cast<int>(pixel * standard_cell_size / play_.rules().cell_size);
        };
        return {event.at, event.input, scaled(event.px), scaled(event.py)};
    }

    void end_phrase() {
        held_ = {};
        for (const Note& note : phrase_) {
            if (rewrite_) {
                add_as_click(note);
            } else {
                add_as_played(note.event);
            }
        }
        phrase_.clear();
        rewrite_ = false;
    }

    void add_as_played(const InputEvent& event) {
        if (event.input != Input::BothDown)
            return add(event, event.input == Input::ToggleSuperClick ? Input::Motion : event.input);
        if (held_.left && held_.right) add(event, Input::Motion);
        if (!held_.left) add(event, Input::LeftDown);
        if (!held_.right) add(event, Input::RightDown);
    }

    void add_as_click(const Note& note) {
        const InputEvent& event = note.event;
        const auto click = [&](Input down, Input up) {
            const InputEvent centre =
                note.cell == no_cell ? event : event_at(play_.game().grid(), note.cell, down, event.at);
            add(centre, down);
            add(centre, up);
        };
        switch (note.gesture) {
            case Gesture::Reveal: click(Input::LeftDown, Input::LeftUp); break;
            case Gesture::Flag: click(Input::RightDown, Input::RightUp); break;
            case Gesture::Chord: click(Input::MiddleDown, Input::MiddleUp); break;
            case Gesture::None:
                add(event, event.input == Input::ToggleQuestionMarks ? event.input : Input::Motion);
                break;
        }
    }

    void add(const InputEvent& place, Input input) {
        plain_.events.push_back({place.at, input, place.px, place.py});
        held_.note(input);
    }

    bool keeps_marks_;
    Play play_;
    Recording plain_;
    std::vector<Note> phrase_;
    std::size_t right_press_ = 0;  // In phrase_: the press that a chord may refund.
    bool rewrite_ = false;
    HeldButtons held_;
};

}  // namespace

Recording with_plain_mouse(const Recording& recording, QuestionMarks marks) {
    PlainMouse mouse(recording, marks);
    int fed = 0;
    for (const InputEvent& event : recording.events) {
        mouse.feed(event);
        if (++fed == recording.setup_events) mouse.end_setup();
    }
    return std::move(mouse).finish();
}

}  // namespace mines::formats
