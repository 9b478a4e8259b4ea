// The sets of cells that a proof speaks of, each as one tinted shape.
#pragma once

#include "engine/camera.hpp"
#include "ui/board/sprite_chooser.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

void draw_groups(ImDrawList& list, const Look& look, const engine::View& view, const BoardPicture& picture);
// Last, so that no mark hides a label.
void label_groups(ImDrawList& list, Look& look, const engine::View& view, const BoardPicture& picture);

}  // namespace mines::ui
