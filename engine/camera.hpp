#pragma once

#include "engine/distance.hpp"

namespace engine {

// Where a grid of tiles lies on the screen in one frame.
struct View {
    Rect viewport;
    Size tiles;
    Point origin;            // On a whole pixel.
    double tile = 1;         // Pixels a tile: a whole number unless tiles are tiny.
    bool is_turned = false;  // A quarter turn clockwise. Places and areas are still the grid's own.

    Point to_tiles(Point pixel) const;
    Point to_pixels(Point place) const;
    // The step on the grid that looks like this one on the screen.
    Point step_for(Point seen) const { return is_turned ? Point{seen.y, -seen.x} : seen; }
    // At least a pixel in size.
    Rect pixels_of(Rect area) const;
    Rect bounds() const { return pixels_of({0, 0, tiles.width, tiles.height}); }
    Rect visible_tiles() const;
    bool shows_all() const { return bounds().within(viewport) == bounds(); }
    View moved_by(Point pixels) const;

    bool operator==(const View&) const = default;
};

// What a camera is to show, and where.
struct Framing {
    Size tiles{1, 1};
    Rect viewport{0, 0, 1, 1};
    double scale = 1;
    Size window;            // While this stays the same, a small change of viewport leaves the grid in place.
    double fixed_tile = 0;  // If not 0, there is no fitting or zooming.
    bool is_turned = false;

    bool operator==(const Framing&) const = default;
};

// Pixels a tile, with a margin around the grid.
double tile_to_fit(Size tiles, Size room, double scale);

// Fits a grid of tiles to a viewport, or zooms and pans over it, gliding one step a tick.
class Camera {
public:
    // Call every frame. A fitted camera stays fitted, and a new grid starts fitted.
    void frame(const Framing& framing);

    void zoom_by(double factor, Point anchor_pixel);
    void zoom_to(double tile, Point place);
    void fit();
    // Dragging does not glide.
    void drag_by(Point pixels);
    void hold(Point place, Point pixel, double tile);
    void jump_to(Point place);
    void pan_by(Point pixels);
    // Pans just enough to show a place with some room around it.
    void follow(Point place);

    void tick();
    void skip_glide() { previous_ = current_ = target_; }
    bool is_moving() const { return previous_ != target_; }
    bool is_zoomed() const { return target_.tile > least_tile(); }
    bool can_zoom() const { return framing_.fixed_tile == 0; }

    View view(double blend) const;

private:
    // Gliding these two in step keeps the point under the pointer still during a zoom.
    struct Pose {
        double tile = 1;
        Point offset;  // From the grid's corner to the viewport's centre, in pixels.

        Point centre() const { return offset * (1 / tile); }
        Pose towards(const Pose& other, double share) const;
        bool operator==(const Pose&) const = default;
    };

    // A pose is measured along the screen's axes, and so are these.
    Size extent() const;
    Point seen(Point place) const;
    double least_tile() const;
    double allowed_tile(double tile) const;
    void aim(double tile, Point centre);

    Framing framing_;
    Point drift_;  // How far the viewport's centre has moved from under that of a grid that fits.
    Pose previous_;
    Pose current_;
    Pose target_;
};

}  // namespace engine
