#pragma once

#include "ui/look/tiles.hpp"
#include "ui/panels/panel.hpp"

namespace mines::ui {

// The position editor's brushes, commands and sizes.
class EditorStrip {
public:
    static int height(const Look& look, int width);
    Request draw(Look& look, const View& view, Rect area);

private:
    bool brush_button(Look& look, std::uint8_t tile, bool is_chosen) const;
    void draw_size_fields(Look& look, const View& view, Rect area, bool is_in_a_row);
    void draw_size_popup(Look& look, const View& view, Rect strip);

    TileSheet tiles_;
    // Held back while it is typed: on its way to 20, a width of 2 would crop the position.
    std::optional<app::ResizePosition> typed_;
};

}  // namespace mines::ui
