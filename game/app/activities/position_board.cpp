#include "app/activities/position_board.hpp"

namespace mines::app {

void PositionBoard::show(Position position) {
    position_ = std::move(position);
    covers_.resize(position_.tiles.size());
    for (Pointer cell = 0; cell < position_.grid.cells(); ++cell) {
        covers_[cell] = position_.is_open(cell)      ? Cover::Open
                        : position_.is_flagged(cell) ? Cover::Flagged
                                                     : Cover::Hidden;
    }
    flags_ = static_cast<int>(std::ranges::count(covers_, Cover::Flagged));
    note_change(true);
}

void PositionBoard::toggle_flag(Pointer cell) {
    if (position_.is_open(cell)) return;
    Position changed = position_;
    changed.tiles[cell] = position_.is_flagged(cell) ? Position::hidden : Position::flagged;
    show(std::move(changed));
}

BoardPicture PositionBoard::picture() const {
    return {.grid = position_.grid, .covers = covers_, .values = position_.tiles, .version = version()};
}

}  // namespace mines::app
