#include "rig.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

struct Phone : Rig {
    explicit Phone(const Level& level = levels[2], engine::Size size = {360, 640}) : Rig(level) {
        screen.set_touch(true);
        resize(size);
    }

    const engine::View& sight() const { return screen.board().view(); }
    void pinch(Point middle, double from, double to) {
        for (const int finger : {0, 1}) land(middle + Point{(finger - 0.5) * from, 0}, finger);
        for (const int finger : {0, 1}) slide(middle + Point{(finger - 0.5) * to, 0}, finger);
        for (const int finger : {0, 1}) lift(middle + Point{(finger - 0.5) * to, 0}, finger);
        notify(SDL_WINDOWEVENT_EXPOSED);
        wait();
    }
};

}  // namespace

TEST_CASE("a phone's screen is not shrunk, and Expert is turned only where that helps a finger") {
    Phone phone(levels[3]);
    CHECK(phone.screen.look().scale() == 1);
    CHECK(phone.sight().is_turned);
    CHECK(phone.sight().shows_all());
    phone.touch(phone.place_of(31));
    CHECK(phone.game().first_cell() == 31);

    phone.key(SDLK_RIGHT);
    const Point cursor = phone.place_of(phone.view().board.cursor);
    CHECK(cursor == phone.place_of(31) + Point{phone.sight().tile, 0});
    phone.key(SDLK_DOWN);
    CHECK(phone.place_of(phone.view().board.cursor) == cursor + Point{0, phone.sight().tile});

    phone.resize({640, 360});
    CHECK(phone.screen.look().scale() == 1);
    CHECK_FALSE(phone.sight().is_turned);
    phone.screen.set_touch(false);
    phone.resize({360, 640});
    CHECK_FALSE(phone.sight().is_turned);
    phone.touch(phone.place_of(31));
    CHECK_FALSE(phone.sight().is_turned);
}

TEST_CASE("a tap is drawn in the next frame, and the game is timed by the taps' stamps") {
    Phone phone(levels[1]);
    engine::Stamp stamp = SDL_GetTicks();
    const auto tap = [&](Pointer cell) {
        for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
            SDL_Event event = phone.finger_event(type, phone.place_of(cell));
            event.common.timestamp = stamp;
            CHECK(phone.screen.handle(event) == engine::Redraw::Now);
        }
    };
    const Pointer first = phone.game().grid().centre();
    const Colour covered = phone.colour_at(phone.place_of(first));
    tap(first);
    CHECK(phone.screen.draw(1));
    CHECK(phone.colour_at(phone.place_of(first)) != covered);
    stamp += 123'456;
    tap(phone.covered_cell(true));
    CHECK(score_of(phone.app.session().attempt().play()).time == Millis{123'456});
}

TEST_CASE("a long press flags before the finger lifts, and shows the flag clear of it") {
    Phone phone;
    phone.touch(phone.place_of(phone.game().grid().centre()));
    const Pointer mine = phone.covered_cell(true);
    const Point finger = phone.place_of(mine);
    phone.land(finger);
    phone.wait_until([&] { return phone.game().cover(mine) == Cover::Flagged; });
    CHECK(phone.colour_at(finger + Point{0, 46}) == phone.screen.look().theme().highlight);
    phone.lift(finger);
    phone.wait();
    CHECK(phone.game().cover(mine) == Cover::Flagged);
    phone.touch(finger, engine::Gestures::hold_ms);
    CHECK(phone.game().cover(mine) == Cover::Hidden);
}

TEST_CASE("a pinch zooms and a drag pans, and neither they nor a cancelled touch play a move") {
    Phone phone;
    const double fitted = phone.sight().tile;
    const Point middle = phone.sight().viewport.centre();
    phone.swipe(middle, middle + Point{0, 60});
    phone.pinch(middle, 60, 180);
    CHECK(phone.sight().tile == fitted * 3);
    const Point origin = phone.sight().origin;
    phone.swipe(middle, middle + Point{40, -80}, 2000);
    CHECK(length(phone.sight().origin - origin - Point{40, -80}) < 1.5);
    phone.land(middle);
    phone.notify(SDL_WINDOWEVENT_FOCUS_LOST);
    phone.lift(middle);
    phone.touch(phone.area_of("Fit").centre());
    CHECK(phone.sight().tile == fitted);
    CHECK(phone.game().status() == Status::Ready);
    CHECK(phone.game().flags() == 0);
}

TEST_CASE("a finger scrolls a panel without pressing it, drags a slider, and leaves no hover") {
    Phone phone(levels[2], {700, 600});
    phone.key(SDLK_F4);
    const app::Settings before = phone.app.settings();
    const engine::Rect slider = phone.area_of("Density");
    REQUIRE(phone.find("Density")->clip.contains(slider.centre()));
    phone.swipe(slider.centre(), slider.centre() - Point{0, 40});
    CHECK(phone.area_of("Density").y == Approx(slider.y - 40).margin(1));
    CHECK(phone.app.settings() == before);

    const Point knob = phone.area_of("Density").centre();
    phone.swipe(knob, {1.0 * slider_x(phone.screen.look(), slider, density_to_slider(25)), knob.y}, 1000);
    CHECK(phone.game().spec().mines == 64);

    const Point close = phone.area_of("Close panel").centre();
    phone.swipe(close - Point{8, 0}, close + Point{8, 0});
    CHECK(phone.view().panel == Panel::Settings);
    phone.touch(close, 1000);
    CHECK(phone.view().panel == Panel::None);
    CHECK_FALSE(ImGui::IsMousePosValid());
}

TEST_CASE("a flicked panel coasts, and the finger that stops it presses nothing") {
    Phone phone(levels[2], {700, 600});
    phone.key(SDLK_F4);
    const app::Settings before = phone.app.settings();
    const Point from = phone.area_of("Density").centre();
    engine::Stamp stamp = SDL_GetTicks();
    const auto send = [&](Uint32 type, Point at) {
        SDL_Event event = phone.finger_event(type, at);
        event.common.timestamp = stamp += 30;
        phone.screen.handle(event);
    };
    send(SDL_FINGERDOWN, from);
    for (const double rise : {20, 40}) send(SDL_FINGERMOTION, from - Point{0, rise});
    send(SDL_FINGERUP, from - Point{0, 40});
    for (int tick = 0; tick < 4; ++tick) phone.screen.tick();
    phone.screen.draw(1);
    const Point slider = phone.area_of("Density").centre();
    CHECK(slider.y < from.y - 50);
    for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) send(type, slider + Point{60, 0});
    CHECK_FALSE(phone.screen.is_animating());
    CHECK(phone.app.settings() == before);
}

TEST_CASE("the first finger works the layout that it saw, and the mouse takes over once it really moves") {
    Rig rig;
    rig.touch(rig.area_of("Menu").centre());
    CHECK(is_popup_open());
    CHECK(rig.screen.look().is_touch());
    rig.move({300, 300});
    rig.move({302, 301});
    rig.wait();
    CHECK(rig.screen.look().is_touch());
    rig.move({400, 300});
    rig.wait();
    CHECK_FALSE(rig.screen.look().is_touch());
}
