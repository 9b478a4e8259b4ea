#include "ui/board/sprite_chooser.hpp"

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

}  // namespace mines::ui
