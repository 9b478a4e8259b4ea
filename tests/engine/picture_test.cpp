#include <catch_adapter.hpp>

#include "engine/camera.hpp"
#include "engine/image.hpp"

using namespace engine;

namespace {

constexpr Rect viewport{10, 50, 800, 600};

Camera camera_on(Size tiles) {
    Camera camera;
    camera.frame({tiles, viewport});
    return camera;
}

void glide(Camera& camera) {
    for (int tick = 0; tick < 100; ++tick) camera.tick();
    REQUIRE_FALSE(camera.is_moving());
}

}  // namespace

TEST_CASE("any grid starts whole inside the viewport") {
    const Size tiles = GENERATE(Size{2, 2}, Size{30, 16}, Size{2, 2000}, Size{2000, 2000});
    const Rect bounds = camera_on(tiles).view(1).bounds();
    CHECK(bounds.within(viewport) == bounds);
    CHECK(std::max(bounds.width, bounds.height) >= 500);
}

TEST_CASE("zooming keeps the place under the pointer, and only visible tiles are listed") {
    Camera camera = camera_on({2000, 2000});
    const Point pointer{400, 300};
    const Point place = camera.view(1).to_tiles(pointer);
    camera.zoom_by(100, pointer);
    glide(camera);
    const View view = camera.view(1);
    CHECK(view.tile == 29);
    CHECK(view.to_tiles(pointer).x == Approx(place.x).margin(4));
    CHECK(view.to_tiles(pointer).y == Approx(place.y).margin(4));
    CHECK(view.visible_tiles().width <= 800 / 29 + 2);
}

TEST_CASE("following a far corner brings it into view") {
    Camera camera = camera_on({500, 500});
    camera.zoom_to(30, {0, 0});
    camera.follow({499.5, 499.5});
    glide(camera);
    CHECK(viewport.contains(camera.view(1).to_pixels({499.9, 499.9})));
}

TEST_CASE("a turned grid keeps its own places, and a pinch keeps one under the fingers") {
    Camera camera;
    camera.frame({.tiles = {30, 16}, .viewport = {0, 50, 360, 600}, .is_turned = true});
    View view = camera.view(1);
    CHECK(view.shows_all());
    CHECK(view.to_pixels({0, 0}) == Point{1.0 * view.bounds().right(), 1.0 * view.bounds().y});
    CHECK(view.visible_tiles() == Rect{0, 0, 30, 16});

    const Point place{12.5, 6.5};
    const Point fingers{150, 300};
    camera.hold(place, fingers, 60);
    view = camera.view(1);
    CHECK(view.to_pixels(place) == fingers);
    CHECK(view.to_tiles(fingers) == place);
    CHECK(view.pixels_of({12, 6, 1, 1}).centre() == fingers);
    CHECK(view.to_pixels(place + view.step_for({1, 0})) == fingers + Point{60, 0});
    CHECK(view.visible_tiles() == Rect{8, 3, 11, 7});
}

TEST_CASE("tiles of a fixed size neither zoom nor move for a small change of viewport") {
    Framing framing{.tiles = GENERATE(Size{30, 16}, Size{200, 200}), .viewport = viewport, .fixed_tile = 16};
    Camera camera;
    camera.frame(framing);
    const Rect bounds = camera.view(1).bounds();
    camera.zoom_by(3, viewport.centre());
    glide(camera);
    for (const int banner : {41, 0}) {
        framing.viewport =
            Rect::between(viewport.x, viewport.y + banner, viewport.right(), viewport.bottom());
        camera.frame(framing);
        CHECK(camera.view(1).tile == 16);
        CHECK(camera.view(1).bounds() == bounds);
    }
}

TEST_CASE("a mask's edge stays about a pixel soft, shrunk or enlarged") {
    Mask half({16, 16});
    for (int y = 0; y < 16; ++y) std::fill_n(half.row(y), 8, 255);
    const int side = GENERATE(5, 16, 63);
    const Mask scaled = resample(half, {0, 0, 16, 16}, {side, side});
    const std::span row(scaled.row(side / 2), side);
    CHECK(row.front() == 255);
    CHECK(row.back() == 0);
    CHECK(std::ranges::count_if(row, [](int coverage) { return coverage > 8 && coverage < 247; }) <= 1);
}

TEST_CASE("painting a full mask gives exactly its colour, and an empty one changes nothing") {
    Image image({2, 1}, rgb(0x102030));
    paint(image, 0, 0, Mask({1, 1}, 255), rgb(0xfe8001));
    paint(image, 1, 0, Mask({1, 1}, 0), rgb(0xfe8001));
    CHECK(image.row(0)[0] == rgb(0xfe8001));
    CHECK(image.row(0)[1] == rgb(0x102030));
}
