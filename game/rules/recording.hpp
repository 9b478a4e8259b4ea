#pragma once

#include <vector>

#include "rules/game.hpp"
#include "rules/mouse.hpp"

namespace mines {

// Our own games measure the pointer in sixteenths of a cell, whatever the zoom.
inline constexpr int standard_cell_size = 16;

struct InputEvent {
    Millis at{};
    Input input = Input::Motion;
    int px = 0;  // From the board's top left corner; may lie off the board.
    int py = 0;

    bool operator==(const InputEvent&) const = default;
};

// How events are to be read.
struct InputRules {
    int cell_size = standard_cell_size;
    bool question_marks = false;
    bool super_click = false;  // A left click on an open cell chords.

    bool operator==(const InputRules&) const = default;
};

// A whole game: its layout plus its inputs. Resume, undo, replay and review all play one back.
struct Recording {
    Layout layout;  // As it stood at the end; that agrees with everything shown on the way.
    InputRules rules;
    std::vector<InputEvent> events;
    // The leading events that set up a given position (a file's open cells, a code's first cell).
    int setup_events = 0;

    bool operator==(const Recording&) const = default;
};

// An event at the centre of a cell.
InputEvent event_at(Grid grid, Pointer cell, Input input, Millis at = {}, int cell_size = standard_cell_size);

// A game about to be played from the given cells, which open by the rules.
Recording set_up(Layout layout, std::span<const Pointer> open, std::span<const Pointer> flagged = {});
// The same from one cell, or from none.
Recording set_up(Layout layout, Pointer first);

}  // namespace mines
