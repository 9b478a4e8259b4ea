#pragma once

#include "ui/board/effects.hpp"
#include "ui/board/long_press.hpp"
#include "ui/board/overview.hpp"
#include "ui/board/placement.hpp"

namespace mines::ui {

// The sprite-tiled board, behind all panels, with its camera and minimap.
class BoardView {
public:
    // Call whenever the board or its place in the window may have changed.
    void arrange(const app::View& view, Rect room, engine::Size window, const Look& look);
    // While zoomed, the way back. It is ImGui's, so it goes with the layout.
    void offer_fit(Look& look);
    void draw(Look& look, const app::View& view, Pointer hovered, const std::optional<LongPress>& press,
              double blend);

    // As last drawn, which is what the player is aiming at.
    const engine::View& view() const { return view_; }
    // In cells; off the board for a pixel outside the viewport.
    Point place_at(Point pixel) const;
    Pointer cell_under(Point pixel) const { return app::cell_at(grid_, place_at(pixel)); }

    // Empty unless part of the board is out of sight.
    Rect minimap() const { return minimap_.bounds().within(minimap_.viewport); }
    void jump_to_minimap(Point pixel) { camera_.jump_to(minimap_.to_tiles(pixel)); }
    void show(Pointer cell) { camera_.follow(app::centre_of(grid_, cell)); }
    // Whether it is seen from too far to read.
    bool is_tiny() const { return view_.tile < least_sprite_side * scale_; }
    void zoom_in_if_tiny(Point place);
    // Whether it is all in sight, and large enough to play so.
    bool needs_no_zoom() const { return !camera_.is_zoomed() && !starts_zoomed_; }

    engine::Camera& camera() { return camera_; }
    const engine::Camera& camera() const { return camera_; }
    Effects& effects() { return effects_; }
    void tick();
    bool is_animating() const { return camera_.is_moving() || effects_.is_running(); }

private:
    // While this stays the same, the board is not turned or turned back.
    struct Occasion {
        unsigned activity = 0;
        Grid grid;
        engine::Size window;
        bool has_side_board = false;

        bool operator==(const Occasion&) const = default;
    };

    void follow_camera(const Look& look);
    void draw_tiles(ImDrawList& list, const Look& look, const engine::View& view, const BoardPicture& picture,
                    Overview& overview, Pointer hovered);
    void draw_side_board(ImDrawList& list, Look& look, const app::SideBoard& side);
    void draw_minimap(ImDrawList& list, const Look& look, const BoardPicture& picture);

    Occasion occasion_;
    Grid grid_;
    double scale_ = 1;
    double comfortable_cell_ = 0;
    bool starts_zoomed_ = false;
    Point to_side_board_;
    engine::Camera camera_;
    engine::View view_;
    engine::View minimap_;
    double blend_ = 1;
    TileSheet sheet_;
    Overview overview_;
    Overview minimap_overview_;
    Overview side_overview_;
    Effects effects_;
    LongPressView long_press_;
};

}  // namespace mines::ui
