#include "rules/mouse.hpp"

namespace mines {

Mouse::Step Mouse::feed(Input input, bool on_covered) {
    switch (input) {
        case Input::LeftDown:
        case Input::ShiftLeftDown: press_left(input == Input::ShiftLeftDown); break;
        case Input::LeftUp: return release_left();
        case Input::RightDown: return press_right(on_covered);
        case Input::RightUp: return release_right();
        case Input::BothDown:
            if (!both_held()) state_ = state_ == State::RightMiss ? State::BothMiss : State::Both;
            break;
        case Input::MiddleDown: middle_held_ = true; break;
        case Input::MiddleUp: middle_held_ = false; return {Gesture::Chord};
        case Input::FlagKey: return {Gesture::Flag};
        case Input::OpenKey: return {on_covered ? Gesture::Reveal : Gesture::Chord};
        case Input::Cancel: *this = {}; break;
        case Input::Motion:
        case Input::ToggleQuestionMarks:
        case Input::ToggleSuperClick: break;
    }
    return {};
}

Gesture Mouse::pending() const {
    if (middle_held_ || both_held()) return Gesture::Chord;
    if (state_ != State::Left) return Gesture::None;
    return shifted_ ? Gesture::Chord : Gesture::Reveal;
}

void Mouse::press_left(bool shifted) {
    if (state_ == State::Idle) {
        state_ = State::Left;
        shifted_ = shifted;
    } else if (state_ == State::Right) {
        state_ = State::Both;
    } else if (state_ == State::RightMiss) {
        state_ = State::BothMiss;
    }
}

Mouse::Step Mouse::press_right(bool on_covered) {
    if (state_ == State::Idle) {
        state_ = on_covered ? State::Right : State::RightMiss;
        return {Gesture::Flag};
    }
    if (state_ == State::Left || state_ == State::LeftSpent) state_ = State::Both;
    return {};
}

Mouse::Step Mouse::release_left() {
    if (both_held()) return finish_chord(State::Right);
    if (state_ == State::Left) {
        state_ = State::Idle;
        return {shifted_ ? Gesture::Chord : Gesture::Reveal};
    }
    if (state_ == State::LeftSpent) state_ = State::Idle;
    return {};
}

Mouse::Step Mouse::release_right() {
    if (both_held()) return finish_chord(State::LeftSpent);
    if (state_ == State::Right || state_ == State::RightMiss) state_ = State::Idle;
    return {};
}

Mouse::Step Mouse::finish_chord(State next) {
    const Step step{Gesture::Chord, state_ == State::BothMiss};
    state_ = next;
    return step;
}

}  // namespace mines
