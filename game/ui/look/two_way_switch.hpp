#pragma once

#include "ui/look/widgets.hpp"

namespace mines::ui {

struct SwitchSide {
    std::string label;
    std::optional<Shape> icon;
    std::string hint;
    bool is_on = false;
    bool is_awaited = false;  // Chosen, but not yet in force.
};

using SwitchSides = std::array<SwitchSide, 2>;

int switch_width(const Look& look, const SwitchSides& sides);
// Names both of its states. The first is the usual one, so only the second is bright when on. Returns the
// side that was pressed.
std::optional<int> two_way_switch(Look& look, Rect area, const SwitchSides& sides);

}  // namespace mines::ui
