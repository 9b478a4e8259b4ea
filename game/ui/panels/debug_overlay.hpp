#pragma once

#include "ui/look/look.hpp"
#include "ui/workspace.hpp"

namespace mines::ui {

// Reveal mines, pointer indices, the hovered cell, the loop and the bot.
void draw_debug_overlay(Look& look, Workspace& work, engine::Loop& loop, Pointer inspected,
                        std::string_view renderer);

}  // namespace mines::ui
