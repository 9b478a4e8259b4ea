// Recordings of games played by the keyboard, for the coach's tests and benchmarks.
#pragma once

#include "rules/play.hpp"

namespace mines::testing {

class Recorder {
public:
    explicit Recorder(Recording start) : recording_(std::move(start)), play_(play_back(recording_)) {}
    // A random board, opened in the centre.
    Recorder(Grid grid, int mines, Seed seed)
        : Recorder(Recording{
              random_layout({.grid = grid, .mines = mines, .first_click = FirstClick::Opening, .seed = seed},
                            grid.centre())}) {
        open(grid.centre());
    }

    // Opens a hidden cell or chords an open one.
    Recorder& open(Pointer cell, Millis thought = Millis{200}) {
        return press(Input::OpenKey, cell, thought);
    }
    Recorder& flag(Pointer cell) { return press(Input::FlagKey, cell, Millis{}); }

    const Game& game() const { return play_.game(); }
    const Recording& recording() const { return recording_; }

private:
    Recorder& press(Input input, Pointer cell, Millis thought) {
        now_ += thought;
        recording_.events.push_back(event_at(game().grid(), cell, input, now_));
        play_.feed(recording_.events.back());
        return *this;
    }

    Recording recording_;
    Play play_;
    Millis now_{};
};

}  // namespace mines::testing
