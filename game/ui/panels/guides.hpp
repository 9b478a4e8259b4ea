// The panels that keep no state of their own.
#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

Request draw_help(Look& look, const View& view);
Request draw_keys(Look& look, const View& view);
Request draw_practice(Look& look, const View& view);
// Which patterns have cost the player most.
void draw_pattern_costs(Look& look, std::span<const PatternCost> costs);

}  // namespace mines::ui
