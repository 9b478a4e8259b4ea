// Random input, to be run under the sanitizers. MINESWEEPER_MONKEY_INPUTS and MINESWEEPER_MONKEY_SEED
// lengthen it.
#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "rig.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

long from_environment(const char* name, long otherwise) {
    const char* const text = SDL_getenv(name);
    return text ? std::stol(text) : otherwise;
}

class Monkey {
public:
    Monkey(Rig& rig, Seed seed) : rig_(rig), random_(seed) {
        rig.start();
        write_file(rig.file(files[0]), to_mine(rig.game()));
        write_file(rig.file(files[1]), to_mine(rig.game().position()));
        write_file(rig.file(files[2]), to_mbf(rig.game().layout()));
        rig.lose();
        write_file(rig.file(files[3]), to_rawvf(rig.app.session().game_file().value()));
        write_file(rig.file(files[4]), "3x2x1\n8HH\nHHH\n");
        write_file(rig.file(files[5]), "not a replay");
    }

    void act() {
        if (random_.below(5) == 0) return use_fingers();
        const int choice = random_.below(1000);
        if (choice < 200) return rig_.move(any_place());
        if (choice < 300) return random_.below(2) ? rig_.press(any_place(), any_button()) : let_go();
        if (choice < 420) return rig_.tap(any_place(), any_button());
        if (choice < 560) return open_safe_cell();
        if (choice < 700) return click_control();
        if (choice < 940) return tap_key();
        if (choice < 965) return rig_.scroll(random_.below(7) - 3);
        if (choice < 980) return rig_.enter_text(std::to_string(random_.below(60)));
        if (choice < 990) return rig_.drop(rig_.file(pick(files)));
        if (choice < 996)
            return rig_.notify(pick(std::array<Uint8, 3>{SDL_WINDOWEVENT_FOCUS_LOST,
                                                         SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_LEAVE}));
        if (choice < 999) return save_as(pick(std::array{"saved.rawvf", "saved.mine", "saved.mbf"}));
        SDL_SetWindowSize(rig_.screen.window().handle(), least_window.width + random_.below(800),
                          least_window.height + random_.below(450));
    }

    // Handles what is queued, keeping the monkey out of the real file system and off boards that take
    // minutes.
    void deliver() {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            rig_.screen.handle(event);
            if (rig_.view().panel == Panel::Files) rig_.app.perform(Command::ClosePanel);
            if (rig_.app.settings().board.grid.cells() > 20'000)
                rig_.change_settings([](app::Settings& settings) { settings.board = {}; });
        }
        rig_.screen.tick();
    }

private:
    static constexpr std::array files{"game.mine",       "position.mine", "board.mbf",   "game.rawvf",
                                      "impossible.mine", "bad.avf",       "missing.rmv", "saved.rawvf"};

    template <class Items>
    Items::value_type pick(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }
    Uint8 any_button() {
        return pick(std::array<Uint8, 5>{SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                         SDL_BUTTON_MIDDLE, SDL_BUTTON_X1});
    }
    Point any_place() {
        const engine::Size size = rig_.screen.window().pixels();
        return {random_.below(size.width + 40) - 20.0, random_.below(size.height + 40) - 20.0};
    }
    void let_go() {
        for (const int button : {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE})
            rig_.release(any_place(), static_cast<Uint8>(button));
    }
    void use_fingers() {
        const int finger = random_.below(3);
        const Point place =
            random_.below(2) ? any_place() : pick(rig_.screen.look().controls()).area.centre();
        const int choice = random_.below(10);
        if (choice < 2) return rig_.land(place, finger);
        if (choice < 4) return rig_.slide(place, finger);
        if (choice < 5) return rig_.lift(place, finger);
        let_go();
        for (int other = 0; other < 3; ++other) rig_.lift(any_place(), other);
        deliver();
        SDL_Event landing = rig_.finger_event(SDL_FINGERDOWN, place, finger);
        landing.common.timestamp = SDL_GetTicks() - (choice == 5 ? engine::Gestures::hold_ms : 0);
        rig_.screen.handle(landing);
        const Point end = choice < 8 ? place : any_place();
        rig_.slide((place + end) * 0.5, finger);
        rig_.slide(end, finger);
        rig_.lift(end, finger);
    }
    void open_safe_cell() {
        const bool knows = !rig_.game().layout().empty() && rig_.view().board.grid == rig_.game().grid();
        rig_.tap(rig_.place_of(knows ? std::max(rig_.covered_cell(false), 0)
                                     : random_.below(rig_.view().board.grid.cells())));
    }
    void save_as(std::string_view name) {
        for (const app::Action& action : std::initializer_list<app::Action>{
                 Command::SaveFile, app::TypeFileName{rig_.file(name).string()}, app::SubmitFileName{},
                 Command::ClosePanel}) {
            rig_.app.perform(action);
        }
    }
    void click_control() {
        let_go();
        rig_.tap(pick(rig_.screen.look().controls()).area.centre());
    }
    void tap_key() {
        // Quit, which is last, would only end the test.
        const app::Key bound =
            pick(app::Keymap().keys(static_cast<Command>(random_.below(app::bindable_commands - 1))));
        const SDL_Keycode other = pick(
            std::array{SDLK_ESCAPE, SDLK_TAB, SDLK_DOWN, SDLK_SPACE, SDLK_RETURN, SDLK_BACKSPACE, SDLK_h});
        const SDL_Keycode code = bound.code == 0 ? other
                                 : bound.by_position
                                     ? SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(bound.code))
                                     : bound.code;
        rig_.tap(SDL_Keysym{SDL_GetScancodeFromKey(code), code,
                            static_cast<Uint16>(bound.modifiers & app::Key::ctrl ? KMOD_LCTRL : 0)});
    }

    Rig& rig_;
    Random random_;
};

}  // namespace

TEST_CASE("whatever a monkey does, the game on screen is the game that its record plays back",
          "[monkey][threads]") {
    Rig rig;
    Monkey monkey(rig, from_environment("MINESWEEPER_MONKEY_SEED", 1));
    const long inputs = from_environment("MINESWEEPER_MONKEY_INPUTS", 4000);
    for (long input = 1; input <= inputs; ++input) {
        monkey.act();
        monkey.deliver();
        if (input % 40 != 0) continue;
        rig.screen.draw(0.5);
        const Attempt& attempt = rig.app.session().attempt();
        if (attempt.game().layout().empty()) continue;
        const Play replayed = play_back(attempt.recording());
        REQUIRE(replayed.game().position() == attempt.game().position());
        REQUIRE(score_of(replayed) == score_of(attempt.play()));
    }
}
