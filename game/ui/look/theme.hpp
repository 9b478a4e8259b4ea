#pragma once

#include <array>
#include <span>
#include <string_view>

#include "engine/colour.hpp"

namespace mines::ui {

using engine::Colour;

// A theme is only colours: the shapes come from the atlas.
struct Theme {
    std::string_view name;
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

std::span<const Theme> themes();
// The first theme if there is none of that name.
const Theme& theme_named(std::string_view name);

}  // namespace mines::ui
