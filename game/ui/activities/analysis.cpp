#include "ui/activities/analysis.hpp"

#include "ui/look/wording.hpp"

namespace mines::ui {

void Analysis::show(Position position) {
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

void Analysis::toggle_flag(Pointer cell) {
    if (position_.is_open(cell)) return;
    Position changed = position_;
    changed.tiles[cell] = position_.is_flagged(cell) ? Position::hidden : Position::flagged;
    show(std::move(changed));
}

BoardPicture Analysis::picture() const {
    return {.grid = position_.grid, .covers = covers_, .values = position_.tiles, .version = version()};
}

Dashboard Analysis::dashboard(Stamp /*now*/) const {
    return {.spec = {.grid = position_.grid, .mines = position_.mines},
            .mines_left = position_.mines - flags_};
}

Banner Analysis::banner() const {
    return {.tone = Banner::Tone::Plain,
            .headline = "Analysis",
            .detail = size_text(position_.grid, position_.mines),
            .text = "This file does not say where the mines are, so it cannot be played.",
            .choices = {{"Close", Command::Back}, {"Hint", Command::Hint, true}}};
}

}  // namespace mines::ui
