#pragma once

#include "engine/loop.hpp"
#include "ui/panels/panel.hpp"

namespace mines::ui {

// What the overlay shows that only the window knows.
struct WindowFacts {
    const engine::Loop& loop;
    Pointer inspected;
    std::string_view renderer;
};

// The loop is the window's, so these do not go to the app.
enum class LoopRequest : std::uint8_t { None, Pause, Resume, Step };

// Reveal mines, pointer indices, the hovered cell, the bot and the loop.
Request draw_debug_overlay(Look& look, const View& view, const WindowFacts& facts, LoopRequest& loop_request);

}  // namespace mines::ui
