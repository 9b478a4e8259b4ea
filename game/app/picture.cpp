#include "app/picture.hpp"

namespace mines::app {

void Marks::add(Mark::Kind kind, std::span<const Pointer> marked, bool supposed) {
    for (const Pointer cell : marked) cells.push_back({kind, cell, supposed});
}

void Marks::add(Mark::Kind kind, Pointer cell) {
    if (cell != no_cell) cells.push_back({kind, cell});
}

BoardPicture picture_of(const Play& play) {
    const Game& game = play.game();
    const Exposure ending = game.status() == Status::Won ? Exposure::Won : Exposure::Lost;
    return {.grid = game.grid(),
            .covers = game.covers(),
            .values = game.layout().values(),
            .exposure = game.is_over() ? ending : Exposure::Normal,
            .pressed = play.pressed_cells()};
}

Pointer cell_at(Grid grid, engine::Point place) {
    if (!engine::Rect{0, 0, grid.width, grid.height}.contains(place)) return no_cell;
    return grid.at(static_cast<int>(place.x), static_cast<int>(place.y));
}

unsigned next_version() {
    static unsigned version = 0;
    return ++version;
}

}  // namespace mines::app
