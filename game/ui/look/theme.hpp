#pragma once

#include <array>
#include <span>
#include <string_view>

#include "engine/colour.hpp"

namespace mines::ui {

using engine::Colour;

// A theme is only colours: the shapes come from the atlas.
struct Theme {
    std::string_view name;  // In the stored settings.
    const char* title;
    bool bevelled = false;  // Square, raised tiles and controls instead of rounded ones.

    Colour window;
    Colour surface;  // Bars and panels.
    Colour control;
    Colour line;
    Colour text;
    Colour muted;
    Colour accent;
    Colour on_accent;
    Colour good;
    Colour warning;
    Colour bad;

    Colour grout;  // Between tiles.
    Colour hidden;
    Colour on_hidden;
    Colour open;
    Colour flag;
    Colour mine;
    Colour safe;  // The marks on hidden cells, and the two ends of the heat map.
    Colour danger;
    Colour highlight;  // Rings around the numbers of a proof.
    std::array<Colour, 8> numbers;
};

// A proof's groups of cells, in every theme: bright tints, which a dark casing sets off from any ground.
inline constexpr std::array group_tints{engine::rgb(0x6ff5e4), engine::rgb(0xffa8e4), engine::rgb(0xf4f06a)};
inline constexpr double group_opacity = 0.42;
inline constexpr Colour group_casing = engine::rgb(0x10141b);

std::span<const Theme> themes();
// The first theme if there is none of that name.
const Theme& theme_named(std::string_view name);

}  // namespace mines::ui
