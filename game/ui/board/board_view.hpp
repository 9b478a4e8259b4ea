#pragma once

#include "ui/board/effects.hpp"
#include "ui/board/overview.hpp"

namespace mines::ui {

struct BoardExtras {
    Pointer hovered = no_cell;
    bool shows_pointers = false;
    bool tints_overflagged = false;
};

// The sprite-tiled board, behind all panels, with its camera and minimap.
class BoardView {
public:
    // Call whenever the board or its place in the window may have changed.
    void arrange(Grid grid, Rect viewport, const Look& look);
    void draw(Look& look, const BoardPicture& picture, const BoardExtras& extras, double blend);

    // As last drawn, which is what the player is aiming at.
    const engine::View& view() const { return view_; }
    // In cells; off the board for a pixel outside the viewport.
    Point place_at(Point pixel) const;
    Pointer cell_under(Point pixel) const { return app::cell_at(grid_, place_at(pixel)); }

    // Empty unless part of the board is out of sight.
    Rect minimap() const { return minimap_.bounds().within(minimap_.viewport); }
    void jump_to_minimap(Point pixel) { camera_.jump_to(minimap_.to_tiles(pixel)); }
    void show(Pointer cell) { camera_.follow(app::centre_of(grid_, cell)); }
    // Closes in on a cell if the board is seen from too far to read.
    void zoom_in_if_tiny(Pointer cell);

    engine::Camera& camera() { return camera_; }
    const engine::Camera& camera() const { return camera_; }
    Effects& effects() { return effects_; }
    void tick();
    bool is_animating() const { return camera_.is_moving() || effects_.is_running(); }

private:
    void draw_tiles(ImDrawList& list, Look& look, const BoardPicture& picture, Pointer hovered);
    void draw_minimap(ImDrawList& list, const Look& look, const BoardPicture& picture);

    Grid grid_;
    float scale_ = 1;
    engine::Camera camera_;
    engine::View view_;
    engine::View minimap_;
    double blend_ = 1;
    TileSheet sheet_;
    Overview overview_;
    Overview minimap_overview_;
    Effects effects_;
};

}  // namespace mines::ui
