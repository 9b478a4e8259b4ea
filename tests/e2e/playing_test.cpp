#include "rig.hpp"
#include "ui/look/widgets.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

TEST_CASE("a burst of clicks wins, with none lost, and the result sits above the board") {
    Rig rig(levels[2], std::nullopt);
    const engine::Rect board = rig.screen.board().view().bounds();
    rig.start();
    rig.win();
    CHECK(rig.game().status() == Status::Won);
    CHECK_THAT(rig.work.banner().headline, ContainsSubstring("Cleared in"));
    CHECK_THAT(rig.work.banner().detail, ContainsSubstring("3BV/s"));
    CHECK(rig.area_of("New game").bottom() < board.y);
    CHECK(rig.screen.board().view().bounds() == board);
    CHECK(rig.statistics(rig.game().spec())->best_times.size() == 1);
}

TEST_CASE("a loss marks the mine that was hit and crosses out wrong flags, and the face restarts") {
    Rig rig;
    rig.start();
    const Pointer wrong = rig.covered_cell(false);
    const Pointer hit = rig.covered_cell(true);
    rig.click(wrong, SDL_BUTTON_RIGHT);
    rig.click(hit);
    CHECK(rig.shows(Sprite::HitMine, hit));
    CHECK(rig.shows(Sprite::WrongFlag, wrong));
    CHECK(rig.shows(Sprite::Mine, rig.covered_cell(true)));

    rig.tap(rig.area_of("Face").centre());
    rig.tap(rig.place_of(0));
    rig.wait();
    CHECK(rig.game().first_cell() == 0);
}

TEST_CASE("the board's pixels follow the game, even after the graphics device is lost") {
    Rig rig;
    const Theme& theme = rig.screen.look().theme();
    const Pointer cell = rig.game().grid().centre();
    CHECK(rig.colour_at(rig.place_of(cell)) == theme.hidden);
    rig.press(rig.place_of(cell));
    rig.push({.type = SDL_RENDER_DEVICE_RESET});
    rig.wait();
    CHECK(rig.colour_at(rig.place_of(cell)) != theme.hidden);
    CHECK(rig.colour_at(rig.place_of(0)) == theme.hidden);
}

TEST_CASE("a press that slides opens where it ends, unless that is on a panel or focus was lost") {
    Rig rig;
    rig.key(SDLK_F4);
    rig.press(rig.place_of(0));
    rig.release(rig.area_of("Density").centre());
    rig.press(rig.place_of(0));
    rig.notify(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.release(rig.place_of(0));
    rig.press(rig.area_of("Close Settings").centre());
    rig.release(rig.place_of(0));
    rig.wait();
    CHECK(rig.game().status() == Status::Ready);
    rig.press(rig.place_of(0));
    rig.release(rig.place_of(1));
    rig.wait();
    CHECK(rig.game().first_cell() == 1);
}

TEST_CASE("the click that closes a menu does not reach the board") {
    Rig rig;
    rig.tap(rig.area_of("Menu").centre());
    rig.tap(rig.place_of(255));
    rig.wait();
    CHECK(rig.game().status() == Status::Ready);
    CHECK_FALSE(is_popup_open());
}

TEST_CASE("WASD, Q and E go by position, whatever letters the layout puts there") {
    Rig rig;
    const Grid grid = rig.game().grid();
    rig.tap(SDL_Keysym{SDL_SCANCODE_W, SDLK_z});
    rig.tap(SDL_Keysym{SDL_SCANCODE_Q, SDLK_a});
    rig.tap(SDL_Keysym{SDL_SCANCODE_A, SDLK_q});
    rig.tap(SDL_Keysym{SDL_SCANCODE_E, 0x443});
    rig.wait();
    CHECK(rig.game().cover(grid.at(8, 7)) == Cover::Flagged);
    CHECK(rig.game().first_cell() == grid.at(7, 7));
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("dragging the density slider changes a fresh board at once, and leaves a game under way alone") {
    Rig rig;
    rig.click("Settings");
    const auto drag_to = [&](double percent) {
        const engine::Rect slider = rig.area_of("Density");
        const Point to{1.0 * slider_x(rig.screen.look(), slider, density_to_slider(percent)),
                       slider.centre().y};
        rig.press(slider.centre());
        rig.move(to);
        rig.release(to);
        rig.wait();
    };
    drag_to(25);
    CHECK(rig.game().spec().mines == 64);
    rig.start();
    drag_to(12.5);
    CHECK(rig.game().status() == Status::Playing);
    CHECK(rig.game().spec().mines == 64);
    rig.click("Start it now");
    CHECK(rig.game().spec().mines == 32);
}

TEST_CASE("the debug overlay reveals mines, which marks the game as assisted") {
    Rig rig;
    rig.key(SDLK_F3);
    rig.start();
    const Pointer mine = rig.covered_cell(true);
    CHECK(rig.shows(Sprite::Hidden, mine));
    CHECK_FALSE(rig.labels().has(Label::Assisted));
    rig.click("Reveal mines");
    CHECK(rig.shows(Sprite::CoveredMine, mine));
    CHECK(rig.labels().has(Label::Assisted));
}

TEST_CASE("fullscreen fills the desktop, and the board grows to fit") {
    Rig rig;
    const engine::Size windowed = rig.screen.window().pixels();
    const double tile = rig.screen.board().view().tile;
    rig.key(SDLK_F11);
    rig.wait_until([&] {
        return rig.screen.window().pixels() == engine::desktop_size() &&
               rig.screen.board().view().tile > tile;
    });
    CHECK(rig.screen.window().is_fullscreen());
    rig.key(SDLK_RETURN, KMOD_LALT);
    rig.wait_until([&] { return rig.screen.window().pixels() == windowed; });
    CHECK_FALSE(rig.screen.window().is_fullscreen());
}

TEST_CASE("minimising pauses, a pause hides the board, and the click that resumes opens nothing") {
    Rig rig;
    rig.start();
    rig.notify(SDL_WINDOWEVENT_MINIMIZED);
    rig.wait();
    CHECK(rig.shows(Sprite::Hidden, rig.game().first_cell()));
    CHECK_FALSE(rig.screen.next_change());
    rig.lose();
    CHECK(rig.game().status() == Status::Playing);
    CHECK_FALSE(rig.work.stage.session().is_paused());
}

TEST_CASE("a large board zooms under the wheel, and clicks land on the cell under the pointer") {
    Rig rig({"", {500, 500}, 50'000});
    const Pointer cell = rig.game().grid().at(120, 333);
    rig.move(rig.place_of(cell));
    rig.scroll(14);
    rig.wait();
    CHECK(rig.screen.board().view().tile > 16);
    CHECK_FALSE(rig.screen.board().minimap().empty());
    rig.click(cell);
    CHECK(rig.game().first_cell() == cell);
}

TEST_CASE("flag mode flags with the left button, after the first opening") {
    Rig rig;
    rig.click("Flag mode");
    rig.start();
    rig.click(rig.covered_cell(true));
    CHECK(rig.game().flags() == 1);
}

TEST_CASE("the keyboard alone works the menus and panels, and a key can be rebound") {
    Rig rig;
    for (const SDL_Keycode key : {SDLK_l, SDLK_DOWN, SDLK_RETURN}) rig.key(key);
    CHECK(rig.game().grid() == levels[1].grid);
    for (const SDL_Keycode key : {SDLK_F4, SDLK_SPACE, SDLK_DOWN, SDLK_DOWN, SDLK_SPACE}) rig.key(key);
    CHECK(rig.game().grid() == levels[3].grid);

    rig.click("Change keys…");
    rig.click("flag key");
    for (const SDL_Keycode key : {SDLK_x, SDLK_ESCAPE, SDLK_x}) rig.key(key);
    CHECK(rig.game().flags() == 1);
}

TEST_CASE("no control is cut off or lies over another, from the smallest window up, at any scale") {
    Rig rig({"", {16, 16}, 40});
    rig.start();
    rig.lose();
    for (const engine::Size size : {least_window, engine::Size{800, 600}, engine::Size{1900, 1100}}) {
        rig.resize(size);
        for (const int percent : {100, 150, 300}) {
            rig.work.settings.scale_percent = percent;
            for (const SDL_Keycode key :
                 {SDLK_F1, SDLK_F3, SDLK_F4, SDLK_F5, SDLK_F7, SDLK_v, SDLK_ESCAPE, SDLK_F3}) {
                rig.key(key);
                const auto& controls = rig.screen.look().controls();
                for (const Look::Control& control : controls) {
                    CAPTURE(size.width, percent, key, control.label);
                    // Panels scroll, but only up and down.
                    REQUIRE(control.area.x >= control.clip.x - 1);
                    REQUIRE(control.area.right() <= std::min(control.clip.right() + 1, size.width));
                    const engine::Rect seen = control.area.within(control.clip).shrunk(1);
                    const auto overlaps = [&](const Look::Control& other) {
                        return &other != &control && !other.area.within(other.clip).within(seen).empty();
                    };
                    REQUIRE(std::ranges::none_of(controls, overlaps));
                    REQUIRE(seen.within(rig.screen.board().view().viewport).empty());
                }
            }
        }
    }
}
