#include "app/activities/editor.hpp"

#include "text/boards.hpp"

namespace mines::app {

using text::tr;

Editor::Editor(PositionToEdit start, std::optional<PositionToEdit> replaced, const Services& services)
    : PositionBoard(std::move(start.position)),
      is_count_guessed_(start.is_count_guessed),
      checker_(services) {
    if (replaced) history_.push_back(std::move(*replaced));
    check();
}

void Editor::check() {
    checker_.start(
        [position = position()](const Effort& effort) { return contradiction_in(position, effort); });
}

void Editor::update(Stamp /*now*/) {
    std::optional<std::optional<Contradiction>> checked = checker_.take();
    if (!checked) return;
    const int mines_that_fit = *checked ? (*checked)->mines_that_fit : 0;
    contradiction_ = std::move(*checked);
    if (!is_count_guessed_ || mines_that_fit == 0) return;
    Position fitted = position();
    fitted.mines = mines_that_fit;
    contradiction_.reset();
    show(std::move(fitted));
}

void Editor::change_to(Position changed, bool is_new_step) {
    constexpr std::size_t most_cells_kept = 16'000'000;
    if (is_new_step) history_.push_back({position(), is_count_guessed_});
    if (history_.size() * changed.tiles.size() > most_cells_kept) history_.erase(history_.begin());
    if (changed.grid != grid()) contradiction_.reset();
    show(std::move(changed));
    check();
}

void Editor::paint(Pointer cell, std::uint8_t tile, bool is_new_step) {
    if (!grid().contains(cell) || tile_at(cell) == tile) return;
    Position changed = position();
    changed.tiles[cell] = tile;
    change_to(std::move(changed), is_new_step);
    stroke_has_painted_ = true;
}

void Editor::resize(const ResizePosition& size) {
    const Grid from = grid();
    const Grid to{std::clamp(size.grid.width, min_side, max_side),
                  std::clamp(size.grid.height, min_side, max_side)};
    Position changed{to, std::clamp(size.mines, 1, to.cells() - 1),
                     std::vector(to.cells(), Position::hidden)};
    for (int y = 0; y < std::min(from.height, to.height); ++y) {
        for (int x = 0; x < std::min(from.width, to.width); ++x)
            changed.tiles[to.at(x, y)] = tile_at(from.at(x, y));
    }
    change_to(std::move(changed));
    if (to == from) is_count_guessed_ = false;
}

void Editor::input(Input input, engine::Point place, Stamp /*stamp*/) {
    const Pointer cell = cell_at(grid(), place);
    if (input == Input::LeftUp || input == Input::Cancel) stroke_at_ = no_cell;
    if (cell == no_cell) return;
    if (input == Input::RightDown || input == Input::FlagKey)
        return paint(cell, tile_at(cell) == Position::flagged ? Position::hidden : Position::flagged);
    if (input == Input::OpenKey) return paint(cell, brush_);
    if (input == Input::LeftDown) stroke_has_painted_ = false;
    if (input == Input::LeftDown || (input == Input::Motion && stroke_at_ != no_cell))
        paint(stroke_at_ = cell, brush_, !stroke_has_painted_);
}

bool Editor::perform(const Action& action, Stamp /*stamp*/) {
    if (const auto* const brush = std::get_if<PickBrush>(&action)) {
        brush_ = brush->tile;
        paint(brush->cell, brush_);
    } else if (const auto* const size = std::get_if<ResizePosition>(&action)) {
        resize(*size);
    } else if (is(action, Command::ClearPosition)) {
        change_to({grid(), spec().mines, std::vector(grid().cells(), Position::hidden)});
    } else if (is(action, Command::Undo)) {
        if (history_.empty()) return true;
        PositionToEdit earlier = std::move(history_.back());
        history_.pop_back();
        is_count_guessed_ = earlier.is_count_guessed;
        change_to(std::move(earlier.position), false);
    } else {
        return false;
    }
    return true;
}

BoardPicture Editor::picture() const {
    BoardPicture picture = PositionBoard::picture();
    picture.takes_clicks = true;
    if (contradiction_) picture.marks.add(Mark::Kind::Culprit, contradiction_->numbers);
    return picture;
}

Banner Editor::banner() const {
    if (contradiction_) return contradiction_banner();
    Banner banner{
        .tone = Banner::Tone::Plain,
        .headline = tr("Is there any logic here?"),
        .detail = text::size_text(grid(), spec().mines),
        .text =
            tr("Paint or paste what you see. A tick is safe, and a small figure is the % chance of a mine."),
        .choices = {{tr("Close"), Command::Back}, {tr("Hint"), Command::Hint, true}}};
    if (is_count_guessed_) {
        banner.text = tr("A tick is safe. The odds are estimates until you set or confirm the mine count.");
        banner.choices.insert(banner.choices.begin() + 1,
                              {text::tr_plural("Use {0} mine", "Use {0} mines", spec().mines),
                               ResizePosition{grid(), spec().mines}});
    }
    return banner;
}

Banner Editor::contradiction_banner() const {
    Banner banner{.tone = Banner::Tone::Warning,
                  .headline = tr("This cannot be"),
                  .choices = {{tr("Close"), Command::Back}}};
    const int mines = contradiction_->mines_that_fit;
    switch (contradiction_->kind) {
        case Contradiction::Kind::NumberTooHigh:
            banner.text = tr("The ringed number has too few covered cells around it to hold its mines.");
            break;
        case Contradiction::Kind::NumbersClash:
            banner.text =
                tr("The ringed numbers cannot all be right: no way of laying mines suits them all.");
            break;
        case Contradiction::Kind::MineCount:
            banner.text = text::tr_plural(
                "The numbers do not fit this mine count. The nearest that fits is {0} mine.",
                "The numbers do not fit this mine count. The nearest that fits is {0} mines.", mines);
            if (mines > 0 && mines < grid().cells()) {
                banner.choices.push_back({text::tr_plural("Use {0} mine", "Use {0} mines", mines),
                                          ResizePosition{grid(), mines}, true});
            }
            break;
    }
    return banner;
}

}  // namespace mines::app
