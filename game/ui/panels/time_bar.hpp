#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

Colour colour_of(TimePart part, const Theme& theme);

// A bar of the parts in proportion, over a row for each that took any time. Returns the one that was pressed.
std::optional<TimePart> draw_time_parts(Look& look, const ByPart<Millis>& times,
                                        std::optional<TimePart> chosen = {});

}  // namespace mines::ui
