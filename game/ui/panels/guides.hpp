// The panels that keep no state of their own.
#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

Request draw_daily(Look& look, const View& view);
Request draw_imports(Look& look, const View& view);
Request draw_help(Look& look, const View& view);
Request draw_keys(Look& look, const View& view);
Request draw_practice(Look& look, const View& view);
// Where the time of many games goes, and what to practise.
Request draw_report(Look& look, const View& view);
// Which patterns have cost the player most.
void draw_pattern_costs(Look& look, std::span<const PatternCost> costs);

}  // namespace mines::ui
