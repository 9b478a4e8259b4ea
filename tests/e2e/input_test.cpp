#include "engine/system/files.hpp"
#include "rig.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

TEST_CASE("a burst of clicks wins, with none lost, and the result sits above the board") {
    Rig rig(levels[2], std::nullopt);
    const engine::Rect board = rig.screen.board().view().bounds();
    rig.start();
    rig.win();
    CHECK(rig.game().status() == Status::Won);
    CHECK_THAT(rig.view().banner.headline, ContainsSubstring("Cleared in"));
    CHECK(rig.area_of("New game").bottom() < board.y);
    CHECK(rig.screen.board().view().bounds() == board);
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
    rig.press(rig.area_of("Close panel").centre());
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
    CHECK_FALSE(rig.view().labels.has(Label::Assisted));
    rig.click("Reveal mines");
    CHECK(rig.shows(Sprite::CoveredMine, mine));
    CHECK(rig.view().labels.has(Label::Assisted));
}

TEST_CASE("minimising pauses, a pause hides the board, and the click that resumes opens nothing") {
    Rig rig;
    rig.start();
    rig.notify(SDL_WINDOWEVENT_MINIMIZED);
    rig.wait();
    CHECK(rig.shows(Sprite::Hidden, rig.game().first_cell()));
    rig.lose();
    CHECK(rig.game().status() == Status::Playing);
    CHECK_FALSE(rig.app.session().is_paused());
}

TEST_CASE("a large board zooms under the wheel, and clicks land on the cell under the pointer") {
    Rig rig({"", {500, 500}, 50'000});
    rig.click("Fit");
    const Pointer cell = rig.game().grid().at(120, 333);
    rig.move(rig.place_of(cell));
    rig.scroll(14);
    rig.wait();
    CHECK(rig.screen.board().view().tile > 16);
    CHECK_FALSE(rig.screen.board().minimap().empty());
    rig.click(cell);
    CHECK(rig.game().first_cell() == cell);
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

TEST_CASE("a drag that would pan opens nothing, even when the whole board is in sight") {
    Rig rig;
    const SDL_Keysym ctrl{SDL_SCANCODE_LCTRL, SDLK_LCTRL, KMOD_LCTRL};
    rig.press(ctrl);
    rig.press(rig.place_of(0));
    rig.move(rig.place_of(100));
    rig.release(rig.place_of(100));
    rig.release(ctrl);
    rig.wait();
    CHECK(rig.game().status() == Status::Ready);

    rig.start();
    rig.press(rig.place_of(0), SDL_BUTTON_MIDDLE);
    rig.move(rig.place_of(100));
    rig.wait();
    CHECK(rig.view().board.pressed.empty());
}

TEST_CASE("Shift that was down for a panel's key does not stick and stop the wheel") {
    Rig rig;
    rig.resize({640, 480});
    rig.key(SDLK_F4);
    const SDL_Keysym shift{SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT};
    SDL_SetModState(KMOD_LSHIFT);
    rig.press(shift);
    rig.press(Rig::key_for(SDLK_DOWN, KMOD_LSHIFT));
    rig.push({.key = {.type = SDL_KEYUP, .keysym = Rig::key_for(SDLK_DOWN, KMOD_LSHIFT)}});
    rig.wait();
    SDL_SetModState(KMOD_NONE);
    rig.release(shift);
    const engine::Rect before = rig.area_of("Density");
    rig.move(before.centre());
    rig.scroll(-1);
    rig.wait();
    CHECK(rig.area_of("Density").y < before.y);
}

TEST_CASE("neither a held Enter nor a double click replaces a file, and a fresh Enter does") {
    Rig rig;
    rig.start();
    const std::filesystem::path file = rig.file("%s##桌面.mine");
    engine::replace_file(file, "mine");
    rig.key(SDLK_s, KMOD_LCTRL);
    rig.key(SDLK_n);
    rig.enter_text(engine::utf8_of(file));
    const SDL_Keysym enter = Rig::key_for(SDLK_RETURN);
    rig.press(enter);
    // Later than the app's own guard, which so plays no part.
    rig.wait_for(900);
    rig.push({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = enter}});
    rig.release(enter);
    rig.wait();
    CHECK(rig.find("Replace"));

    rig.enter_text(engine::utf8_of(file) + "x");
    rig.key(SDLK_BACKSPACE);
    const Point save = rig.area_of("Save").centre();
    rig.tap(save);
    rig.wait_for(900);
    rig.press(save, SDL_BUTTON_LEFT, 2);
    rig.release(save);
    rig.wait();
    CHECK(engine::read_file(file, 1000) == "mine");

    rig.key(SDLK_RETURN);
    CHECK(rig.view().banner.headline == "Saved");
    CHECK(engine::read_file(file, 1000) != "mine");
}

TEST_CASE("a double click on a menu does not reach the board beneath") {
    Rig rig;
    rig.click("Menu");
    const Point row = rig.area_of("Flag mode").centre() + Point{0, 200};
    rig.tap(row);
    rig.press(row, SDL_BUTTON_LEFT, 2);
    rig.release(row);
    rig.wait();
    REQUIRE_FALSE(is_popup_open());
    REQUIRE(rig.screen.board().cell_under(row) != no_cell);
    CHECK(rig.game().status() == Status::Ready);
}

TEST_CASE("the clipboard, a dropped file and the history each bring a game to the board") {
    Rig rig;
    rig.start();
    const Position opened = rig.game().position();
    rig.key(SDLK_c, KMOD_LCTRL);
    rig.key(SDLK_s, KMOD_LCTRL);
    rig.enter_text(engine::utf8_of(rig.file("game.mine")));
    rig.key(SDLK_RETURN);
    rig.key(SDLK_F2);
    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(rig.game().position() == opened);
    rig.key(SDLK_F2);
    rig.drop(rig.file("game.mine"));
    rig.wait();
    CHECK(rig.game().position() == opened);

    rig.key(SDLK_F5);
    rig.click("History");
    rig.app.perform(app::FilterHistory{{.shows_instant_restarts = true}});
    rig.wait();
    rig.wait_until([&] { return rig.find("Watch") != nullptr; });
    rig.click("Watch");
    CHECK(rig.view().replay);
}

TEST_CASE("a frame is one update and one layout, unless ImGui needs another") {
    Rig rig;
    rig.start();
    const auto cost_of = [&](auto queue_events) {
        rig.wait_for(300);  // For the desktop's own events to pass.
        const Screen::Work before = rig.screen.work_done();
        queue_events();
        rig.step();
        const Screen::Work after = rig.screen.work_done();
        return std::pair{after.updates - before.updates, after.layouts - before.layouts};
    };
    const std::pair least{1L, 1L};
    const auto flag = [&] { rig.tap(rig.place_of(rig.covered_cell(true)), SDL_BUTTON_RIGHT); };
    CHECK(cost_of(flag) == least);
    CHECK(cost_of([&] { rig.tap(Rig::key_for(SDLK_d)); }) == least);
    CHECK(cost_of([&] { rig.tap(Rig::key_for(SDLK_F1)); }).second <= 3);
    CHECK(cost_of(flag) == least);
    CHECK(cost_of(engine::wake_loop) == least);
}
