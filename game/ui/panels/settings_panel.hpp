#pragma once

#include "solver/boards/no_guess.hpp"
#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

// The board, with its density slider; then display, sound and controls.
class SettingsPanel {
public:
    void draw(Look& look, Workspace& work);
    bool is_busy() const { return sampler_.is_running(); }

private:
    void draw_size(Look& look, BoardSpec& board) const;
    void draw_density(Look& look, BoardSpec& board);
    void draw_share(Look& look, const BoardSpec& board);

    // Resizing keeps this density, not that of the rounded mine count, which would drift.
    double density_ = 0;
    BoardSpec sampled_{.grid = {}};
    SolverJob<std::optional<NoGuessShare>> sampler_;
    std::string share_;
};

// Where a density lies on the slider, from 0 to 1. The densities that people play get most of its length.
double density_to_slider(double percent);

}  // namespace mines::ui
