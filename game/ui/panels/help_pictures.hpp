#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// A small board with its explanation beside it. In `rows`: a digit is open, . covered, F flagged, * a mine
// shown and + a safe cell ticked. The cell in the middle is ringed.
void draw_illustrated(Look& look, const std::array<std::string_view, 3>& rows, std::string_view title,
                      std::string_view words);

}  // namespace mines::ui
