#pragma once

#include <map>

#include "engine/texture.hpp"

namespace mines::ui {

// The cells of assets/atlas.png, row by row. The first eight are the numbers.
enum class Shape : std::uint8_t {
    One,
    Tile = 8,
    BevelLight,
    BevelShade,
    Mine,
    MineShine,
    FlagCloth,
    FlagPole,
    Question,
    Cross,
    Burst,
    Ring,
    Disc,
    Smile,
    Gasp,
    Dead,
    Shades,
    Asleep,
    Menu,
    Sliders,
    Bulb,
    Pause,
    Play,
    Clock,
    Chevron,
    StepBack,
    StepOn,
    Check,
    Folder,
    File,
    Calendar,
    Flag,
    Spade,
    Undo,
    Bin,
    Copy,
    Paste,
    Resize,
    Home,
};

// The atlas, at whatever size is asked for.
class Shapes {
public:
    Shapes();

    engine::Mask mask(Shape shape, engine::Size size) const;
    // One shape in one colour, filling a square.
    void draw(ImDrawList& list, Shape shape, engine::Rect square, engine::Colour colour);
    // Call between frames.
    void trim();

private:
    engine::Mask atlas_;
    std::map<std::pair<Shape, int>, engine::Texture> textures_;
};

}  // namespace mines::ui
