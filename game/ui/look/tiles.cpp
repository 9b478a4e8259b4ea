#include "ui/look/tiles.hpp"

#include <cmath>

namespace mines::ui {
namespace {

using engine::mix;
using engine::Rect;

constexpr Colour white = engine::rgb(0xffffff);
constexpr Colour black = engine::rgb(0x000000);

// Cells as risky as an Expert board's average keep their colour, so that the unusual ones stand out.
Colour heat_colour(int level, const Theme& theme) {
    constexpr double ordinary = 0.2;
    const double risk = (level + 0.5) / heat_levels;
    if (risk < ordinary) return mix(theme.safe, theme.hidden, 0.15 + 0.85 * risk / ordinary);
    return mix(theme.hidden, theme.danger, std::sqrt((risk - ordinary) / (1 - ordinary)) * 0.95);
}

class TilePainter {
public:
    TilePainter(engine::Image& image, const Shapes& shapes, const Theme& theme)
        : image_(image), shapes_(shapes), theme_(theme) {}

    void paint(Sprite sprite, Rect tile) {
        tile_ = tile;
        engine::fill(image_, tile, theme_.grout);
        switch (sprite) {
            case Sprite::Blank: return sunken(theme_.open);
            case Sprite::Hidden: return raised(theme_.hidden);
            case Sprite::Hovered: return raised(mix(theme_.hidden, white, 0.16));
            case Sprite::Pressed: return sunken(mix(theme_.open, theme_.hidden, 0.25));
            case Sprite::Question: raised(theme_.hidden); return emblem(Shape::Question, theme_.on_hidden);
            case Sprite::Flag: return flag(theme_.hidden);
            case Sprite::ClearedMine: return flag(theme_.safe);
            case Sprite::WrongFlag:
                sunken(theme_.open);
                emblem(Shape::FlagPole, mix(theme_.open, theme_.mine, 0.45));
                emblem(Shape::FlagCloth, mix(theme_.open, theme_.mine, 0.45));
                return emblem(Shape::Cross, theme_.bad, 1);
            case Sprite::Mine: return mine(mix(theme_.open, theme_.danger, 0.22), theme_.mine);
            case Sprite::HitMine:
                sunken(theme_.danger);
                emblem(Shape::Burst, engine::rgb(0xffd84d), 0.98);
                return emblem(Shape::Mine, engine::rgb(0x16100c), 0.72);
            case Sprite::CoveredMine:
            case Sprite::SureMine:
                raised(flat_colour(sprite, theme_));
                return emblem(Shape::Mine, theme_.on_hidden, 0.8);
            case Sprite::SureSafe: raised(theme_.safe); return emblem(Shape::Check, theme_.on_hidden, 0.66);
            default: break;
        }
        if (sprite >= Sprite::Heat) return raised(flat_colour(sprite, theme_));
        const int index = static_cast<int>(sprite) - 1;
        sunken(theme_.open);
        emblem(static_cast<Shape>(index), theme_.numbers[index]);
    }

private:
    void shape(Shape which, Rect area, Colour colour) {
        engine::Mask& mask = masks_[{which, area.height}];
        if (mask.size() != area.size()) mask = shapes_.mask(which, area.size());
        engine::paint(image_, area.x, area.y, mask, colour);
    }

    // Small tiles give all their room to what is on them.
    void emblem(Shape which, Colour colour, double share = 0) {
        const Rect face = face_of(tile_, theme_);
        if (share == 0) share = face.width < 26 ? 1 : 0.92;
        shape(which, face.shrunk(static_cast<int>(face.width * (1 - share) / 2)), colour);
    }

    void sunken(Colour colour) {
        const Rect face = face_of(tile_, theme_);
        theme_.bevelled ? engine::fill(image_, face, colour) : shape(Shape::Tile, face, colour);
    }

    void raised(Colour colour) {
        if (theme_.bevelled) {
            engine::fill(image_, tile_, colour);
            shape(Shape::BevelLight, tile_, white.faded(0.85));
            shape(Shape::BevelShade, tile_, black.faded(0.38));
            return;
        }
        Rect face = face_of(tile_, theme_);
        shape(Shape::Tile, face, mix(colour, black, 0.24));
        face.height -= (face.height + 4) / 16;
        shape(Shape::Tile, face, colour);
    }

    void flag(Colour ground) {
        raised(ground);
        emblem(Shape::FlagPole, theme_.on_hidden);
        emblem(Shape::FlagCloth, theme_.flag);
    }

    void mine(Colour ground, Colour colour) {
        sunken(ground);
        emblem(Shape::Mine, colour);
        emblem(Shape::MineShine, ground);
    }

    engine::Image& image_;
    const Shapes& shapes_;
    const Theme& theme_;
    Rect tile_;
    std::map<std::pair<Shape, int>, engine::Mask> masks_;
};

}  // namespace

Rect face_of(Rect tile, const Theme& theme) {
    const int gap = std::max(1, theme.bevelled ? tile.width / 32 : (tile.width + 4) / 18);
    return {tile.x + gap / 2, tile.y + gap / 2, tile.width - gap, tile.height - gap};
}

void TileSheet::prepare(const Shapes& shapes, const Theme& theme, int side, bool with_heat) {
    if (&theme == theme_ && side == side_ && (with_heat_ || !with_heat)) return;
    theme_ = &theme;
    side_ = side;
    with_heat_ = with_heat;
    const int count = with_heat ? sprite_count : static_cast<int>(Sprite::SureSafe);
    const int rows = (count + columns - 1) / columns;
    engine::Image& image = texture_.edit();
    const engine::Size size = engine::texture_size_for({columns * side, rows * side});
    if (image.size() != size) image = engine::Image(size);
    TilePainter painter(image, shapes, theme);
    for (int index = 0; index < count; ++index)
        painter.paint(static_cast<Sprite>(index), part(static_cast<Sprite>(index)));
}

Colour flat_colour(Sprite sprite, const Theme& theme) {
    switch (sprite) {
        case Sprite::Blank:
        case Sprite::Pressed: return theme.open;
        case Sprite::Hidden:
        case Sprite::Hovered:
        case Sprite::Question: return theme.hidden;
        case Sprite::Flag: return theme.flag;
        case Sprite::ClearedMine:
        case Sprite::SureSafe: return theme.safe;
        case Sprite::WrongFlag:
        case Sprite::HitMine: return theme.warning;
        case Sprite::Mine:
        case Sprite::SureMine: return theme.danger;
        case Sprite::CoveredMine: return mix(theme.hidden, theme.danger, 0.8);
        default: break;
    }
    const int index = static_cast<int>(sprite);
    if (sprite >= Sprite::Heat) return heat_colour(index - static_cast<int>(Sprite::Heat), theme);
    return mix(theme.open, theme.numbers[index - 1], 0.18);
}

engine::Image window_icon(const Shapes& shapes) {
    constexpr engine::Size size{64, 64};
    engine::Image icon(size);
    engine::paint(icon, 0, 0, shapes.mask(Shape::Tile, size), engine::rgb(0x5b86d1));
    engine::paint(icon, 0, 0, shapes.mask(Shape::Mine, size), engine::rgb(0x141922));
    engine::paint(icon, 0, 0, shapes.mask(Shape::MineShine, size), white);
    return icon;
}

}  // namespace mines::ui
