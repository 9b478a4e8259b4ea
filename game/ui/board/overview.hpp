#pragma once

#include "engine/camera.hpp"
#include "ui/board/sprite_chooser.hpp"

namespace mines::ui {

// Below this many pixels a cell, a sprite is unreadable and a flat colour says more.
inline constexpr int least_sprite_side = 7;

// A board too fine to draw tile by tile, painted into one texture. It costs by the pixel, not by the cell.
class Overview {
public:
    // `sheet` is used if the view's tiles are large enough for sprites.
    void draw(ImDrawList& list, const engine::View& view, const BoardPicture& picture, const Theme& theme,
              const TileSheet& sheet);

private:
    struct Subject {
        engine::View view;
        unsigned version = 0;
        unsigned heat_version = 0;
        Exposure exposure = Exposure::Normal;
        const Theme* theme = nullptr;

        bool operator==(const Subject&) const = default;
    };

    engine::Texture texture_{engine::Texture::Blending::Opaque};
    Subject painted_;
};

}  // namespace mines::ui
