#pragma once

#include "ui/panels/panel.hpp"

namespace mines::ui {

// The board, with its density slider; then display, sound and controls.
class SettingsPanel {
public:
    Request draw(Look& look, const View& view);

private:
    void draw_size(Look& look, BoardSpec& board) const;
    // Returns whether the slider is held.
    bool draw_density(Look& look, BoardSpec& board);

    // Resizing keeps this density, not that of the rounded mine count, which would drift.
    double density_ = 0;
    bool was_held_ = false;
};

// Where a density lies on the slider, from 0 to 1. The densities that people play get most of its length.
double density_to_slider(double percent);

}  // namespace mines::ui
