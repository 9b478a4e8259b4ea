#pragma once

#include "app/picture.hpp"
#include "ui/look/tiles.hpp"

namespace mines::ui {

using app::BoardPicture;
using app::Exposure;
using app::Mark;
namespace heat = app::heat;

// Chooses each cell's sprite from two table look-ups, as it runs millions of times a frame on a large board.
class SpriteChooser {
public:
    explicit SpriteChooser(const BoardPicture& picture);

    Sprite operator()(Pointer cell) const {
        const Sprite sprite = by_cover_[static_cast<int>(covers_[cell])][values_ ? values_[cell] : 0];
        if (!heat_) return sprite;
        // Flags are not trusted, so only one on a sure mine hides its odds.
        const bool is_in_doubt = sprite == Sprite::Hidden || sprite == Sprite::Question ||
                                 (sprite == Sprite::Flag && heat_[cell] < heat::mine);
        return is_in_doubt ? by_heat_[heat_[cell]] : sprite;
    }

private:
    const Cover* covers_;
    const std::uint8_t* values_;
    const std::uint8_t* heat_;
    std::array<std::array<Sprite, 16>, 4> by_cover_{};
    std::array<Sprite, heat::unknown + 1> by_heat_{};
};

}  // namespace mines::ui
