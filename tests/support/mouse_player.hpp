// Recordings of games played with a mouse, for the speed coach's tests and benchmarks.
#pragma once

#include "rules/play.hpp"

namespace mines::testing {

class MousePlayer {
public:
    static constexpr Millis trip{100};  // To any other place.
    static constexpr Millis click{80};

    explicit MousePlayer(Recording start) : recording_(std::move(start)), play_(play_back(recording_)) {
        now_ = play_.last_event();
    }

    MousePlayer& wait(Millis time) {
        now_.at += time;
        return *this;
    }
    // In a straight line, to `off` pixels from the cell's centre.
    MousePlayer& go(Pointer cell, Offset off = {}, Millis time = trip, int reports = 10) {
        const InputEvent from = now_;
        const InputEvent to = event_at(game().grid(), cell, Input::Motion);
        for (int report = 1; report <= reports; ++report) {
            now_.px = from.px + (to.px + off.dx - from.px) * report / reports;
            now_.py = from.py + (to.py + off.dy - from.py) * report / reports;
            now_.at = from.at + time * report / reports;
            send(Input::Motion);
        }
        return *this;
    }
    MousePlayer& send(Input input) {
        now_.input = input;
        recording_.events.push_back(now_);
        play_.feed(now_);
        return *this;
    }
    MousePlayer& left() { return send(Input::LeftDown).wait(click).send(Input::LeftUp); }
    MousePlayer& right() { return wait(click).send(Input::RightDown).send(Input::RightUp); }
    MousePlayer& both() {
        return send(Input::RightDown)
            .send(Input::LeftDown)
            .wait(click)
            .send(Input::LeftUp)
            .send(Input::RightUp);
    }

    const Game& game() const { return play_.game(); }
    const Recording& recording() const { return recording_; }

private:
    Recording recording_;
    Play play_;
    InputEvent now_;
};

// Any clicks at all, by mouse and keys, on and off a small board. Most spare the mines, so that games last.
inline Recording random_game(Seed seed) {
    Random random(seed);
    const Grid grid{4 + random.below(9), 4 + random.below(9)};
    const int size = 5 + random.below(30);
    Recording recording{
        random_layout({.grid = grid, .mines = 1 + random.below(grid.cells() / 4), .seed = seed}, 0),
        {size, random.below(2) == 0, random.below(2) == 0}};
    Play play(recording);
    InputEvent event;
    for (int left = random.below(1500); left > 0; --left) {
        event.at += Millis(random.below(20) == 0 ? random.below(2000) : random.below(40));
        event.input = static_cast<Input>(random.below(static_cast<int>(Input::Cancel) + 1));
        if (random.below(2) == 0) {
            event.px = random.below((grid.width + 1) * size) - size / 2;
            event.py = random.below((grid.height + 1) * size) - size / 2;
        }
        Play trial = play;
        trial.feed(event);
        if (trial.game().status() == Status::Lost && random.below(30) > 0) continue;
        play = trial;
        recording.events.push_back(event);
    }
    return recording;
}

}  // namespace mines::testing
