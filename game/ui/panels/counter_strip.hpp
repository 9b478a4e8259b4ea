#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

inline constexpr int counter_strip_height = 38;

// As many as fit, each in a place that does not move as its figures change.
void draw_counters(Look& look, std::span<const text::CounterRow> counters, Rect area);

}  // namespace mines::ui
