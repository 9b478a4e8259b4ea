// What is drawn over the tiles.
#pragma once

#include "engine/camera.hpp"
#include "ui/board/sprite_chooser.hpp"
#include "ui/look/look.hpp"

namespace mines::ui {

class Annotator {
public:
    Annotator(ImDrawList& list, Look& look, const engine::View& view, const BoardPicture& picture)
        : list_(list), look_(look), view_(view), picture_(picture) {}

    void draw_percentages();
    void draw_pointers();
    void tint_overflagged_numbers();
    void tint_by_time();
    void draw_marks();
    void draw_ring(Pointer cell, Colour colour);
    void draw_pointer_trail();
    void draw_pause_veil();
    void draw_sample_veil();
    // Just above the board.
    void draw_caption(std::string_view caption);

private:
    Rect face_at(Pointer cell) const;
    void draw_mark(const Mark& mark);

    template <class Visit>
    void for_each_visible(Visit visit) const {
        const Rect cells = view_.visible_tiles();
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) visit(picture_.grid.at(x, y));
        }
    }

    ImDrawList& list_;
    Look& look_;
    const engine::View& view_;
    const BoardPicture& picture_;
};

}  // namespace mines::ui
