#include "engine/loop.hpp"

#include <catch_adapter.hpp>
#include <deque>

#include "engine/key_repeat.hpp"

using namespace engine;
using namespace std::chrono_literals;

namespace {

struct FakeHost : Host {
    Time time{};
    std::deque<Sint32> codes;

    Time now() const override { return time; }
    std::optional<SDL_Event> next_event() override {
        if (codes.empty()) return std::nullopt;
        const SDL_Event event{.user = {.type = SDL_USEREVENT, .code = codes.front()}};
        codes.pop_front();
        return event;
    }
};

struct CountingScene : Scene {
    bool animating = false;
    std::optional<Time> change;
    Redraw redraw = Redraw::Now;
    std::vector<Sint32> handled;
    int ticks = 0;
    std::vector<double> blends;

    Redraw handle(const SDL_Event& event) override {
        handled.push_back(event.user.code);
        return redraw;
    }
    void tick() override { ++ticks; }
    bool draw(double blend) override {
        blends.push_back(blend);
        return true;
    }
    bool is_animating() const override { return animating; }
    std::optional<Time> next_change() const override { return change; }
    bool is_over() const override { return false; }
};

struct Rig {
    explicit Rig(int frames_a_second = 50) : loop(host, frames_a_second) {}
    // Time passes only while the host sleeps, and an event ends its sleep.
    void turn(int times = 1) {
        for (int count = 0; count < times; ++count) {
            if (host.codes.empty()) host.time += sleep.value_or(1h);
            sleep = loop.step(scene);
        }
    }

    FakeHost host;
    CountingScene scene;
    Loop loop;
    std::optional<Time> sleep = Time{};
};

}  // namespace

TEST_CASE("a second holds 125 ticks at any frame rate") {
    const int frames = GENERATE(20, 50, 250, 1000);
    Rig rig(frames);
    rig.scene.animating = true;
    rig.turn(frames + 1);
    CHECK(rig.host.time == 1s);
    CHECK(rig.scene.ticks == 125);
    CHECK(rig.loop.stats().ticks_a_second == 125);
}

TEST_CASE("frames are drawn between ticks") {
    Rig rig;
    rig.scene.animating = true;
    rig.turn(3);
    CHECK(rig.scene.blends == std::vector{0.0, 0.5, 0.0});
}

TEST_CASE("catching up after a stall is capped") {
    Rig rig;
    rig.scene.animating = true;
    rig.host.time += 10s;
    rig.turn();
    CHECK(rig.scene.ticks == most_ticks_a_frame);
}

TEST_CASE("a still scene sleeps, with no ticks and no frames") {
    Rig rig;
    rig.turn(5);
    CHECK_FALSE(rig.sleep);
    CHECK(rig.scene.ticks == 0);
    CHECK(rig.scene.blends.size() == 1);
}

TEST_CASE("a still scene wakes when it says that it will change") {
    Rig rig;
    rig.scene.change = 700ms;
    rig.turn(2);
    CHECK(rig.host.time == 700ms);
    CHECK(rig.scene.blends.size() == 2);
}

TEST_CASE("events are handled in order and drawn without waiting") {
    Rig rig;
    rig.turn();
    rig.host.codes = {3, 1, 2};
    rig.turn();
    CHECK(rig.scene.handled == std::vector{3, 1, 2});
    CHECK(rig.scene.blends.size() == 2);
    CHECK(rig.host.time == 0s);
}

TEST_CASE("a stream of events is drawn at the display's pace") {
    Rig rig;
    rig.turn();
    rig.scene.redraw = Redraw::Paced;
    rig.host.codes = {1};
    rig.turn();
    CHECK(rig.scene.blends.size() == 1);
    rig.turn();
    CHECK(rig.scene.blends.size() == 2);
    CHECK(rig.host.time == 20ms);
}

TEST_CASE("a paused loop ticks only when stepped") {
    Rig rig;
    rig.scene.animating = true;
    rig.loop.set_paused(true);
    rig.turn(3);
    CHECK(rig.scene.ticks == 0);
    rig.loop.single_step();
    rig.turn(3);
    CHECK(rig.scene.ticks == 1);
}

TEST_CASE("a held key repeats after a delay, until it is released") {
    using Repeat = KeyRepeat<char>;
    Repeat repeat;
    repeat.press(SDL_SCANCODE_W, 'w');
    repeat.release(SDL_SCANCODE_A);
    int repeats = 0;
    for (int tick = 0; tick < Repeat::delay_ticks + 2 * Repeat::interval_ticks; ++tick)
        repeats += repeat.tick() == 'w';
    CHECK(repeats == 3);
    repeat.release(SDL_SCANCODE_W);
    CHECK_FALSE(repeat.is_held());
}
