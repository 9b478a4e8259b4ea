#include "engine/camera.hpp"

#include <utility>

namespace engine {
namespace {

constexpr double least_whole_tile = 4;
constexpr double largest_tile = 256;
constexpr double closest_zoom = 72;   // At scale 1.
constexpr double widest_margin = 12;  // At scale 1.
constexpr double most_drift = 64;     // At scale 1.
// At scale 1: how far a corner can be pulled into the viewport, out from under a minimap.
constexpr double overscroll = 160;
constexpr double glide_share = 0.22;

int floor_of(double value) { return static_cast<int>(std::floor(value)); }

// A phone has none to spare.
double margin_in(Size room, double scale) {
    return std::min(widest_margin * scale, std::max(room.width, room.height) / 64.0);
}

Point as_seen(Point place, Size tiles, bool is_turned) {
    return is_turned ? Point{tiles.height - place.y, place.x} : place;
}

}  // namespace

Point View::to_tiles(Point pixel) const {
    const Point seen{(pixel.x - origin.x) / tile, (pixel.y - origin.y) / tile};
    return is_turned ? Point{seen.y, tiles.height - seen.x} : seen;
}

Point View::to_pixels(Point place) const { return origin + as_seen(place, tiles, is_turned) * tile; }

Rect View::pixels_of(Rect area) const {
    if (is_turned) area = {tiles.height - area.bottom(), area.x, area.height, area.width};
    const Point from = origin + area.corner() * tile;
    const Point to = origin + Point{1.0 * area.right(), 1.0 * area.bottom()} * tile;
    const int x = floor_of(from.x);
    const int y = floor_of(from.y);
    return {x, y, std::max(floor_of(to.x) - x, 1), std::max(floor_of(to.y) - y, 1)};
}

Rect View::visible_tiles() const {
    Point from = to_tiles(viewport.corner());
    Point to = to_tiles({1.0 * viewport.right(), 1.0 * viewport.bottom()});
    if (is_turned) std::swap(from.y, to.y);
    return Rect::between(floor_of(from.x), floor_of(from.y), floor_of(to.x) + 1, floor_of(to.y) + 1)
        .within({0, 0, tiles.width, tiles.height});
}

View View::moved_by(Point pixels) const {
    View moved = *this;
    moved.viewport.x += floor_of(pixels.x);
    moved.viewport.y += floor_of(pixels.y);
    moved.origin = origin + pixels;
    return moved;
}

double tile_to_fit(Size tiles, Size room, double scale) {
    const auto along = [&](int pixels, int count) {
        return std::max(pixels - 2 * margin_in(room, scale), 8.0) / count;
    };
    const double tile =
        std::min({along(room.width, tiles.width), along(room.height, tiles.height), largest_tile});
    return tile >= least_whole_tile ? std::floor(tile) : tile;
}

Camera::Pose Camera::Pose::towards(const Pose& other, double share) const {
    return {std::lerp(tile, other.tile, share),
            {std::lerp(offset.x, other.offset.x, share), std::lerp(offset.y, other.offset.y, share)}};
}

Size Camera::extent() const {
    return framing_.is_turned ? Size{framing_.tiles.height, framing_.tiles.width} : framing_.tiles;
}

Point Camera::seen(Point place) const { return as_seen(place, framing_.tiles, framing_.is_turned); }

double Camera::least_tile() const {
    return can_zoom() ? tile_to_fit(extent(), framing_.viewport.size(), framing_.scale) : framing_.fixed_tile;
}

double Camera::allowed_tile(double tile) const {
    const double least = least_tile();
    if (!can_zoom()) return least;
    const double most = std::max(least, std::min(std::round(closest_zoom * framing_.scale), largest_tile));
    return std::clamp(tile >= least_whole_tile ? std::round(tile) : tile, least, most);
}

void Camera::aim(double tile, Point centre) {
    const Size room = framing_.viewport.size();
    const double margin = margin_in(room, framing_.scale);
    const auto keep_in_view = [&](double offset, int count, int pixels, double drift) {
        const double span = count * tile;
        const double spare = (pixels - span) / 2;
        // Rounding must not make a fitted grid seem to overflow.
        if (spare >= margin - 0.01) return span / 2 + std::clamp(drift, -spare, spare);
        const double reach = pixels / 2.0 - margin;
        return std::clamp(offset, reach, span - reach + overscroll * framing_.scale);
    };
    target_ = {tile,
               {keep_in_view(centre.x * tile, extent().width, room.width, drift_.x),
                keep_in_view(centre.y * tile, extent().height, room.height, drift_.y)}};
}

void Camera::frame(const Framing& framing) {
    if (framing == framing_) return;
    const bool is_same_grid = framing.tiles == framing_.tiles;
    const double tile = is_same_grid && is_zoomed() ? target_.tile : 0;
    const View whole{.tiles = framing_.tiles, .is_turned = framing_.is_turned};
    const Point place = is_same_grid ? whole.to_tiles(target_.centre())
                                     : Point{framing.tiles.width / 2.0, framing.tiles.height / 2.0};
    const Framing before = std::exchange(framing_, framing);

    Point shift = framing.viewport.centre() - before.viewport.centre();
    if (is_same_grid && framing.window == before.window && framing.is_turned == before.is_turned &&
        allowed_tile(tile) == target_.tile && length(drift_ + shift) <= most_drift * framing.scale) {
        drift_ = drift_ + shift;
    } else {
        drift_ = shift = {};
    }
    aim(allowed_tile(tile), seen(place) + shift * (1 / target_.tile));
    skip_glide();
}

void Camera::fit() { aim(least_tile(), {extent().width / 2.0, extent().height / 2.0}); }

void Camera::zoom_by(double factor, Point anchor_pixel) {
    double tile = allowed_tile(target_.tile * factor);
    // Rounding must not swallow a touchpad's small steps.
    if (tile == target_.tile && factor != 1) tile = allowed_tile(tile + std::copysign(0.6, factor - 1));
    const Point from_centre = anchor_pixel - framing_.viewport.centre();
    aim(tile, target_.centre() + from_centre * (1 / target_.tile - 1 / tile));
}

void Camera::zoom_to(double tile, Point place) { aim(allowed_tile(tile), seen(place)); }

void Camera::pan_by(Point pixels) { aim(target_.tile, target_.centre() + pixels * (1 / target_.tile)); }

void Camera::drag_by(Point pixels) {
    pan_by(pixels * -1);
    skip_glide();
}

void Camera::hold(Point place, Point pixel, double tile) {
    tile = allowed_tile(tile);
    aim(tile, seen(place) - (pixel - framing_.viewport.centre()) * (1 / tile));
    skip_glide();
}

void Camera::jump_to(Point place) {
    aim(target_.tile, seen(place));
    skip_glide();
}

void Camera::follow(Point place) {
    const auto near = [&](double centre, double wanted, int pixels) {
        const double reach = std::max((pixels / 2.0 - overscroll * framing_.scale) / target_.tile - 0.5, 0.0);
        return std::clamp(centre, wanted - reach, wanted + reach);
    };
    const Point centre = target_.centre();
    const Point moved{near(centre.x, seen(place).x, framing_.viewport.width),
                      near(centre.y, seen(place).y, framing_.viewport.height)};
    if (moved != centre) aim(target_.tile, moved);
}

void Camera::tick() {
    previous_ = current_;
    current_ = current_.towards(target_, glide_share);
    const Point gap = (target_.centre() - current_.centre()) * target_.tile;
    if (length(gap) < 0.5 && std::abs(current_.tile / target_.tile - 1) < 0.002) current_ = target_;
}

View Camera::view(double blend) const {
    const Pose pose = previous_.towards(current_, blend);
    const double tile = pose.tile >= least_whole_tile ? std::round(pose.tile) : pose.tile;
    const Point origin = framing_.viewport.centre() - pose.centre() * tile;
    const Point corner{std::floor(origin.x + 0.25), std::floor(origin.y + 0.25)};
    return {framing_.viewport, framing_.tiles, corner, tile, framing_.is_turned};
}

}  // namespace engine
