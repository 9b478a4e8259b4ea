#include "engine/camera.hpp"

namespace engine {
namespace {

constexpr double least_whole_tile = 4;
constexpr double largest_tile = 256;
constexpr double closest_zoom = 72;  // At scale 1.
constexpr double margin = 12;        // At scale 1.
// At scale 1: how far a corner can be pulled into the viewport, out from under a minimap.
constexpr double overscroll = 160;
constexpr double glide_share = 0.22;

int floor_of(double value) { return static_cast<int>(std::floor(value)); }

}  // namespace

Rect View::pixels_of(Rect area) const {
    const Point from = to_pixels(area.corner());
    const Point to = to_pixels({1.0 * area.right(), 1.0 * area.bottom()});
    const int x = floor_of(from.x);
    const int y = floor_of(from.y);
    return {x, y, std::max(floor_of(to.x) - x, 1), std::max(floor_of(to.y) - y, 1)};
}

Rect View::visible_tiles() const {
    const Point from = to_tiles(viewport.corner());
    const Point to = to_tiles({1.0 * viewport.right(), 1.0 * viewport.bottom()});
    return Rect::between(floor_of(from.x), floor_of(from.y), floor_of(to.x) + 1, floor_of(to.y) + 1)
        .within({0, 0, tiles.width, tiles.height});
}

Camera::Pose Camera::Pose::towards(const Pose& other, double share) const {
    return {std::lerp(tile, other.tile, share),
            {std::lerp(offset.x, other.offset.x, share), std::lerp(offset.y, other.offset.y, share)}};
}

Camera::Pose Camera::fitted() const {
    const auto room = [&](int pixels, int count) {
        return std::max(pixels - 2 * margin * scale_, 8.0) / count;
    };
    double tile =
        std::min({room(viewport_.width, tiles_.width), room(viewport_.height, tiles_.height), largest_tile});
    if (tile >= least_whole_tile) tile = std::floor(tile);
    return {tile, Point{tiles_.width / 2.0, tiles_.height / 2.0} * tile};
}

double Camera::allowed_tile(double tile) const {
    const double least = fitted().tile;
    const double most = std::max(least, std::min(std::round(closest_zoom * scale_), largest_tile));
    return std::clamp(tile >= least_whole_tile ? std::round(tile) : tile, least, most);
}

void Camera::aim(double tile, Point centre) {
    const auto keep_in_view = [&](double place, int count, int pixels) {
        const double reach = (pixels / 2.0 - margin * scale_) / tile;
        return reach * 2 >= count ? count / 2.0
                                  : std::clamp(place, reach, count - reach + overscroll * scale_ / tile);
    };
    target_ = {tile, Point{keep_in_view(centre.x, tiles_.width, viewport_.width),
                           keep_in_view(centre.y, tiles_.height, viewport_.height)} *
                         tile};
}

void Camera::frame(Size tiles, Rect viewport, double scale) {
    if (tiles == tiles_ && viewport == viewport_ && scale == scale_) return;
    const bool stays_zoomed = tiles == tiles_ && is_zoomed();
    tiles_ = tiles;
    viewport_ = viewport;
    scale_ = scale;
    aim(allowed_tile(stays_zoomed ? target_.tile : 0), target_.centre());
    skip_glide();
}

void Camera::zoom_by(double factor, Point anchor_pixel) {
    double tile = allowed_tile(target_.tile * factor);
    // Rounding must not swallow a touchpad's small steps.
    if (tile == target_.tile && factor != 1) tile = allowed_tile(tile + std::copysign(0.6, factor - 1));
    const Point from_centre = anchor_pixel - viewport_.centre();
    aim(tile, target_.centre() + from_centre * (1 / target_.tile - 1 / tile));
}

void Camera::zoom_to(double tile, Point place) { aim(allowed_tile(tile), place); }

void Camera::pan_by(Point pixels) { aim(target_.tile, target_.centre() + pixels * (1 / target_.tile)); }

void Camera::drag_by(Point pixels) {
    pan_by(pixels * -1);
    skip_glide();
}

void Camera::jump_to(Point place) {
    aim(target_.tile, place);
    skip_glide();
}

void Camera::follow(Point place) {
    const auto near = [&](double centre, double wanted, int pixels) {
        const double reach = std::max((pixels / 2.0 - overscroll * scale_) / target_.tile - 0.5, 0.0);
        return std::clamp(centre, wanted - reach, wanted + reach);
    };
    const Point centre = target_.centre();
    const Point moved{near(centre.x, place.x, viewport_.width), near(centre.y, place.y, viewport_.height)};
    if (moved != centre) aim(target_.tile, moved);
}

void Camera::tick() {
    previous_ = current_;
    current_ = current_.towards(target_, glide_share);
    const Point gap = (target_.centre() - current_.centre()) * target_.tile;
    if (std::hypot(gap.x, gap.y) < 0.5 && std::abs(current_.tile / target_.tile - 1) < 0.002)
        current_ = target_;
}

View Camera::view(double blend) const {
    const Pose pose = previous_.towards(current_, blend);
    const double tile = pose.tile >= least_whole_tile ? std::round(pose.tile) : pose.tile;
    const Point origin = viewport_.centre() - pose.centre() * tile;
    return {viewport_, tiles_, {std::floor(origin.x + 0.25), std::floor(origin.y + 0.25)}, tile};
}

}  // namespace engine
