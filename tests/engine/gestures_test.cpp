#include "engine/gestures.hpp"

#include <catch_adapter.hpp>

using namespace engine;
using Kind = Gesture::Kind;

namespace {

constexpr Point spot{100, 100};
constexpr double slop = 10;

}  // namespace

TEST_CASE("a finger that barely moves is a tap or a hold where it landed, even as the clock wraps") {
    const Stamp start = GENERATE(0U, UINT32_MAX - 100);
    const Stamp stay = GENERATE(0U, Gestures::hold_ms - 1, Gestures::hold_ms);
    Gestures gestures;
    gestures.land(1, spot, start, slop);
    CHECK(gestures.move(1, spot + Point{6, 6}).kind == Kind::Nothing);
    const Gesture gesture = gestures.lift(1, spot + Point{6, 6}, start + stay);
    CHECK(gesture.kind == (stay < Gestures::hold_ms ? Kind::Tap : Kind::Hold));
    CHECK(gesture.at == spot);
}

TEST_CASE("a hold comes once, while the finger is still down") {
    Gestures gestures;
    gestures.land(1, spot, 1000, slop);
    CHECK(gestures.wait(999).kind == Kind::Nothing);
    CHECK(gestures.wait(1000 + Gestures::hold_ms).kind == Kind::Hold);
    CHECK(gestures.wait(2000).kind == Kind::Nothing);
    CHECK(gestures.lift(1, spot, 2000).kind == Kind::Nothing);
}

TEST_CASE("a drag that comes back, a pinch and a cancelled finger are neither taps nor holds") {
    Gestures gestures;
    gestures.land(1, spot, 0, slop);
    SECTION("drag") {
        CHECK(gestures.move(1, spot + Point{30, 0}).by == Point{30, 0});
        CHECK(gestures.move(1, spot).by == Point{-30, 0});
    }
    SECTION("pinch") {
        CHECK(gestures.land(2, spot + Point{40, 0}, 5, slop).spread == 40);
        CHECK(gestures.move(2, spot + Point{80, 0}).at == spot + Point{40, 0});
        CHECK(gestures.lift(2, spot + Point{80, 0}, 10).kind == Kind::Nothing);
    }
    SECTION("cancel") { gestures.cancel(); }
    CHECK(gestures.wait(1000).kind == Kind::Nothing);
    CHECK(gestures.lift(1, spot, 1000).kind == Kind::Nothing);
    CHECK_FALSE(gestures.is_down());
}
