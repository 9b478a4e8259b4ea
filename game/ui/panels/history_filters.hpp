#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// Two lists side by side: which games, and whose.
Request draw_history_filters(Look& look, const app::StatisticsView& view);

}  // namespace mines::ui
