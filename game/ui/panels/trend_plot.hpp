#pragma once

#include <functional>

#include "ui/look/look.hpp"

namespace mines::ui {

// A dot for each value, oldest first, and a line through their running mean. `values` is not empty.
void draw_trend_plot(Look& look, std::span<const float> values, std::string_view first_day,
                     std::string_view last_day, const std::function<std::string(double)>& text_of);

}  // namespace mines::ui
