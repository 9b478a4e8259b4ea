#include <catch_adapter.hpp>

#include "assets/assets.hpp"
#include "engine/audio.hpp"
#include "engine/focus_click.hpp"

using namespace engine;

namespace {

struct SetClock : Clock {
    Stamp now = 0;
    Stamp stamp() const override { return now; }
};

SDL_Event focus_event(Uint8 kind, Uint32 at) {
    return {.window = {.type = SDL_WINDOWEVENT, .timestamp = at, .event = kind}};
}

SDL_Event press_event(Uint32 at) { return {.button = {.type = SDL_MOUSEBUTTONDOWN, .timestamp = at}}; }

}  // namespace

TEST_CASE("with no thread of its own, sound comes when a device does, and lets it go in a lull") {
    constexpr auto lull = static_cast<Stamp>(Audio::lull.count());
    InlineWorkers workers;
    SetClock clock;
    {
        Audio audio(workers, clock);
        const auto play_with = [&](const char* driver, Stamp at) {
            SDL_SetHintWithPriority("SDL_AUDIODRIVER", driver, SDL_HINT_OVERRIDE);
            clock.now = at;
            audio.play(assets::flag_sound, 1);
        };
        play_with("none", 0);
        play_with("dummy", lull - 1);
        CHECK_FALSE(audio.has_device());
        play_with("dummy", lull);
        CHECK(audio.has_device());
        CHECK(audio.next_change() == Audio::lull);
        clock.now += lull;
        audio.update();
        CHECK_FALSE(audio.has_device());
        CHECK_FALSE(audio.next_change());
    }
    SDL_Quit();
}

TEST_CASE("the focusing click is found on either side of the focus, and no other is") {
    FocusClick click;
    const auto lose = [&](Uint32 at) { click.is(focus_event(SDL_WINDOWEVENT_FOCUS_LOST, at)); };
    const auto gain = [&](Uint32 at) { click.is(focus_event(SDL_WINDOWEVENT_FOCUS_GAINED, at)); };
    CHECK_FALSE(click.is(press_event(0)));
    lose(100);
    gain(1000);
    CHECK(click.is(press_event(1002)));
    CHECK_FALSE(click.is(press_event(1010)));
    lose(2000);
    CHECK(click.is(press_event(3000)));
    gain(3001);
    CHECK_FALSE(click.is(press_event(3020)));
    lose(4000);
    gain(5000);  // By Alt+Tab.
    CHECK_FALSE(click.is(press_event(5400)));
}
