#pragma once

#include <cstdint>

namespace mines {

// Stored in players' databases: append, never reorder. The comments give the replay formats' names.
enum class Input : std::uint8_t {
    Motion,               // mv
    LeftDown,             // lc
    LeftUp,               // lr
    RightDown,            // rc
    RightUp,              // rr
    MiddleDown,           // mc
    MiddleUp,             // mr
    BothDown,             // cc
    ShiftLeftDown,        // sc
    FlagKey,              // pf: one step of the flag cycle, whatever the buttons are doing.
    OpenKey,              // Opens, or chords an open cell, whatever the buttons are doing.
    ToggleQuestionMarks,  // mt
    ToggleSuperClick,
    Cancel,  // Forgets held buttons, whose release the window will not see.
};

enum class Gesture : std::uint8_t { None, Reveal, Flag, Chord };

// Turns presses and releases into gestures, as the classic game does.
class Mouse {
public:
    struct Step {
        Gesture gesture = Gesture::None;
        bool refunds_right_click = false;  // The right press only served to start this chord.
    };

    // `on_covered`: the event is on the board, over a cell that is not open.
    Step feed(Input input, bool on_covered);

    // What letting go would do, for drawing pressed cells.
    Gesture pending() const;
    bool is_idle() const { return state_ == State::Idle && !middle_held_; }

private:
    enum class State : std::uint8_t { Idle, Left, Right, RightMiss, Both, BothMiss, LeftSpent };

    void press_left(bool shifted);
    Step press_right(bool on_covered);
    Step release_left();
    Step release_right();
    Step finish_chord(State next);
    bool both_held() const { return state_ == State::Both || state_ == State::BothMiss; }

    State state_ = State::Idle;
    bool shifted_ = false;
    bool middle_held_ = false;
};

}  // namespace mines
