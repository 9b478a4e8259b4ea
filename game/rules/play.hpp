#pragma once

#include <optional>

#include "rules/recording.hpp"

namespace mines {

struct Clicks {
    int left = 0;
    int right = 0;
    int chords = 0;

    int total() const { return left + right + chords; }
    bool operator==(const Clicks&) const = default;
};

// A game driven by input events, live or from a recording: the mouse, the click counts and the time.
class Play {
public:
    Play(Game game, InputRules rules) : game_(std::move(game)), rules_(rules) {}
    // Before the recording's first event.
    explicit Play(const Recording& recording) : Play(Game(recording.layout), recording.rules) {}

    // Returns the move that the event made, if it changed the game.
    std::optional<Move> feed(const InputEvent& event);
    // The move that feeding the event would try.
    std::optional<Move> intent(const InputEvent& event) const;

    // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved.
    void lay(Layout layout) { game_.lay(std::move(layout)); }

    const Game& game() const { return game_; }
    const Mouse& mouse() const { return mouse_; }
    InputRules rules() const { return rules_; }
    Clicks clicks() const { return clicks_; }
    bool flagged_a_mine() const;
    // The time of the first opening, and from there to the last event that counted.
    Millis started_at() const { return started_at_; }
    Millis time() const { return game_.status() == Status::Ready ? Millis{} : last_.at - started_at_; }
    const InputEvent& last_event() const { return last_; }

    // no_cell off the board.
    Pointer cell_of(const InputEvent& event) const;
    // The covered cells that held buttons are pushing down.
    std::vector<Pointer> pressed_cells() const;

private:
    Mouse::Step read(Mouse& mouse, const InputEvent& event, Pointer cell) const;
    Gesture with_super_click(Gesture gesture, Pointer cell) const;
    std::optional<Move> move_for(Gesture gesture, Pointer cell, Millis at) const;
    void count(Mouse::Step step, Pointer cell);

    Game game_;
    InputRules rules_;
    Mouse mouse_;
    Clicks clicks_;
    InputEvent last_{.px = -1, .py = -1};
    Millis started_at_{};
    std::vector<Pointer> ever_flagged_;
};

// The game after the first `events` events of a recording; by default, all of them.
Play play_back(const Recording& recording, std::size_t events = SIZE_MAX);

}  // namespace mines
