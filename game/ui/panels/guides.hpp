// The panels that keep no state of their own.
#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

void draw_help(Look& look, Workspace& work);
void draw_keys(Look& look, Workspace& work);
void draw_practice(Look& look, Workspace& work);
// Which patterns have cost the player most.
void draw_pattern_costs(Look& look, Workspace& work);

}  // namespace mines::ui
