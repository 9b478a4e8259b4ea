#pragma once

#include "ui/board/board_view.hpp"
#include "ui/look/widgets.hpp"

namespace mines::ui {

// Who has the mouse or the fingers, from a press until all is let go.
enum class Owner : std::uint8_t { Nobody, Board, Gui, Pan, Scroll, Minimap, Ignored };

// What a press at some place would land on.
struct Target {
    Owner owner = Owner::Nobody;
    std::string control;

    bool operator==(const Target&) const = default;
};

// By geometry, since ImGui's own idea of what is hovered is a frame old.
inline Target target_at(Point pixel, const Look& look, const BoardView& board) {
    std::string control = look.control_at(pixel);
    if (is_popup_open() || !control.empty() || !board.view().viewport.contains(pixel))
        return {Owner::Gui, std::move(control)};
    return {board.minimap().contains(pixel) ? Owner::Minimap : Owner::Board};
}

}  // namespace mines::ui
