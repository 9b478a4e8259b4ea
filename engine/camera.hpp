#pragma once

#include <cmath>

#include "engine/geometry.hpp"

namespace engine {

// Where a grid of tiles lies on the screen in one frame.
struct View {
    Rect viewport;
    Size tiles;
    Point origin;     // On a whole pixel.
    double tile = 1;  // Pixels a tile: a whole number unless tiles are tiny.

    Point to_tiles(Point pixel) const { return {(pixel.x - origin.x) / tile, (pixel.y - origin.y) / tile}; }
    Point to_pixels(Point place) const { return origin + place * tile; }
    // At least a pixel in size.
    Rect pixels_of(Rect area) const;
    Rect bounds() const { return pixels_of({0, 0, tiles.width, tiles.height}); }
    Rect visible_tiles() const;

    bool operator==(const View&) const = default;
};

// Fits a grid of tiles to a viewport, or zooms and pans over it, gliding one step a tick.
class Camera {
public:
    // Call every frame. A fitted camera stays fitted, and a new grid starts fitted.
    void frame(Size tiles, Rect viewport, double scale);

    void zoom_by(double factor, Point anchor_pixel);
    void zoom_to(double tile, Point place);
    void fit() { target_ = fitted(); }
    // Dragging does not glide.
    void drag_by(Point pixels);
    void jump_to(Point place);
    void pan_by(Point pixels);
    // Pans just enough to show a place with some room around it.
    void follow(Point place);

    void tick();
    void skip_glide() { previous_ = current_ = target_; }
    bool is_moving() const { return previous_ != target_; }
    bool is_zoomed() const { return target_.tile > fitted().tile; }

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

    Pose fitted() const;
    double allowed_tile(double tile) const;
    void aim(double tile, Point centre);

    Size tiles_{1, 1};
    Rect viewport_{0, 0, 1, 1};
    double scale_ = 1;
    Pose previous_;
    Pose current_;
    Pose target_;
};

}  // namespace engine
