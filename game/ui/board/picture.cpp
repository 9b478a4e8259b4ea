#include "ui/board/picture.hpp"

namespace mines::ui {
namespace {

Sprite sprite_for(Cover cover, std::uint8_t value, Exposure exposure) {
    if (exposure == Exposure::Paused) return Sprite::Hidden;
    const bool is_mine = value == mine_value;
    if (cover == Cover::Open) return is_mine ? Sprite::HitMine : static_cast<Sprite>(value);
    if (exposure == Exposure::Won) return Sprite::ClearedMine;
    const bool shows_truth = exposure != Exposure::Normal;
    if (cover == Cover::Flagged) return shows_truth && !is_mine ? Sprite::WrongFlag : Sprite::Flag;
    if (shows_truth && is_mine) return exposure == Exposure::Lost ? Sprite::Mine : Sprite::CoveredMine;
    return cover == Cover::Questioned ? Sprite::Question : Sprite::Hidden;
}

}  // namespace

void BoardPicture::mark(Mark::Kind kind, std::span<const Pointer> cells, bool supposed) {
    for (const Pointer cell : cells) marks.push_back({kind, cell, supposed});
}

void BoardPicture::mark(Mark::Kind kind, Pointer cell) {
    if (cell != no_cell) marks.push_back({kind, cell});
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

SpriteChooser::SpriteChooser(const BoardPicture& picture)
    : covers_(picture.covers.data()),
      values_(picture.values.empty() ? nullptr : picture.values.data()),
      heat_(picture.heat.empty() ? nullptr : picture.heat.data()) {
    for (int cover = 0; cover < std::ssize(by_cover_); ++cover) {
        for (std::uint8_t value = 0; value <= Position::flagged; ++value) {
            by_cover_[cover][value] = sprite_for(static_cast<Cover>(cover), value, picture.exposure);
        }
    }
    for (int percent = 0; percent <= heat::over_99; ++percent) {
        by_heat_[percent] = static_cast<Sprite>(static_cast<int>(Sprite::Heat) + percent * heat_levels / 101);
    }
    by_heat_[heat::safe] = Sprite::SureSafe;
    by_heat_[heat::mine] = Sprite::SureMine;
    by_heat_[heat::unknown] = Sprite::Hidden;
}

unsigned next_version() {
    static unsigned version = 0;
    return ++version;
}

}  // namespace mines::ui
