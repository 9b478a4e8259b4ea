#include "rules/recording.hpp"

namespace mines {

InputEvent event_at(Grid grid, Pointer cell, Input input, Millis at, int cell_size) {
    return {at, input, grid.x_of(cell) * cell_size + cell_size / 2,
            grid.y_of(cell) * cell_size + cell_size / 2};
}

Recording set_up(Layout layout, std::span<const Pointer> open, std::span<const Pointer> flagged) {
    Game game(layout);
    Recording recording{std::move(layout)};
    const auto add = [&](Action action, Input input, Pointer cell) {
        if (game.apply({action, cell})) recording.events.push_back(event_at(game.grid(), cell, input));
    };
    for (const Pointer cell : flagged) add(Action::ToggleFlag, Input::FlagKey, cell);
    for (const Pointer cell : open) add(Action::Open, Input::OpenKey, cell);
    recording.setup_events = static_cast<int>(recording.events.size());
    return recording;
}

Recording set_up(Layout layout, Pointer first) {
    return set_up(std::move(layout), std::span(&first, first == no_cell ? 0 : 1));
}

}  // namespace mines
