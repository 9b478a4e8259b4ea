#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// The settings' section for speed players.
void draw_speed_settings(Look& look, app::Settings& settings);

}  // namespace mines::ui
