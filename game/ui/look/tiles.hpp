#pragma once

#include "ui/look/shapes.hpp"
#include "ui/look/theme.hpp"

namespace mines::ui {

inline constexpr int heat_levels = 20;

// Every look that a cell can have. 0 to 8 are the open cells.
enum class Sprite : std::uint8_t {
    Blank,
    Hidden = 9,
    Hovered,
    Pressed,
    Question,
    Flag,
    WrongFlag,
    ClearedMine,  // After a win.
    Mine,
    HitMine,
    CoveredMine,  // Revealed by the debug overlay.
    SureSafe,
    SureMine,
    Heat,  // The first of heat_levels, from safest up.
};

inline constexpr int sprite_count = static_cast<int>(Sprite::Heat) + heat_levels;

// The sprites in one theme at one size, put together from the atlas's shapes so that each is drawn 1:1.
class TileSheet {
public:
    void prepare(const Shapes& shapes, const Theme& theme, int side, bool with_heat);

    const engine::Texture& texture() const { return texture_; }
    engine::Rect part(Sprite sprite) const {
        const int index = static_cast<int>(sprite);
        return {index % columns * side_, index / columns * side_, side_, side_};
    }

private:
    static constexpr int columns = 8;

    engine::Texture texture_{engine::Texture::Blending::Opaque};
    const Theme* theme_ = nullptr;
    int side_ = 0;
    bool with_heat_ = false;
};

// For tiles too small to hold a shape.
Colour flat_colour(Sprite sprite, const Theme& theme);
// The part of a tile that is not grout.
engine::Rect face_of(engine::Rect tile, const Theme& theme);

engine::Image window_icon(const Shapes& shapes);

}  // namespace mines::ui
