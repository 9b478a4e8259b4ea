// What the window manager, the X server and the keyboard's layout do to the window. These change the
// display's own settings, so they are skipped on any but the private one of with_display.sh.
#include <cstdlib>

#include "engine/desktop.hpp"
#include "rig.hpp"
#include "ui/panels/key_names.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

bool is_display_private() { return SDL_getenv("MINESWEEPER_PRIVATE_DISPLAY") != nullptr; }

void run(const std::string& command) { REQUIRE(std::system(command.c_str()) == 0); }

// Undoes a change to the display.
struct Afterwards {
    const char* command;
    ~Afterwards() { CHECK(std::system(command) == 0); }
};

void ask_window_manager(WindowPlayer& player, const std::string& change) {
    player.wait_until([&] { return SDL_GetKeyboardFocus() != nullptr; });
    run("wmctrl -r :ACTIVE: -b " + change);
}

}  // namespace

TEST_CASE("fullscreen stays in step, whether the game or the window manager asks", "[desktop]") {
    if (!is_display_private()) SKIP("needs with_display.sh");
    Rig rig;
    const engine::Size windowed = rig.screen.window().pixels();
    const double tile = rig.screen.board().view().tile;
    const auto wait_to_be = [&](bool fullscreen) {
        rig.wait_until([&] {
            return rig.screen.window().pixels() == (fullscreen ? engine::desktop_size() : windowed) &&
                   rig.app.settings().fullscreen == fullscreen &&
                   (rig.screen.board().view().tile > tile) == fullscreen;
        });
        rig.wait_for(50);
        CHECK(engine::desktop::state_of(rig.screen.window().handle()).is_fullscreen == fullscreen);
        CHECK(rig.app.settings().window == windowed);
    };
    ask_window_manager(rig, "add,fullscreen");
    wait_to_be(true);
    rig.key(SDLK_F11);
    wait_to_be(false);
    rig.key(SDLK_RETURN, KMOD_LALT);
    wait_to_be(true);
    ask_window_manager(rig, "remove,fullscreen");
    wait_to_be(false);
    rig.key(SDLK_F11);
    wait_to_be(true);
}

TEST_CASE("a maximised window comes back maximised, and still knows its own size", "[desktop]") {
    if (!is_display_private()) SKIP("needs with_display.sh");
    const ScratchFolder folder;
    const engine::Size own{700, 500};
    {
        WindowPlayer first(request_in(folder, levels[1]));
        first.resize(own);
        ask_window_manager(first, "add,maximized_vert,maximized_horz");
        first.wait_until(
            [&] { return first.app.settings().maximised && first.screen.window().pixels() != own; });
    }
    WindowPlayer second(request_in(folder, levels[1]));
    second.wait_until([&] { return second.screen.window().pixels().width > 1800; });
    ask_window_manager(second, "remove,maximized_vert,maximized_horz");
    second.wait_until(
        [&] { return !second.app.settings().maximised && second.screen.window().pixels() == own; });
    second.wait_for(50);
    CHECK(second.app.settings().window == own);
}

TEST_CASE("the first scale is the one that the desktop asks for", "[desktop]") {
    if (!is_display_private()) SKIP("needs with_display.sh");
    const Afterwards reset{"xrdb -remove"};
    run("echo 'Xft.dpi: 144' | xrdb -nocpp -merge");
    const Rig rig;
    CHECK(rig.app.settings().scale_percent == 150);
    CHECK(rig.screen.look().scale() == 1.5F);
}

TEST_CASE("on any layout, each key that Help names does what Help says", "[desktop]") {
    if (!is_display_private()) SKIP("needs with_display.sh");
    const std::string layout = GENERATE("us", "us -variant colemak", "us -variant dvorak", "fr", "de", "ru");
    const Afterwards reset{"setxkbmap us"};
    run("setxkbmap " + layout);
    const Rig rig;
    const app::Keymap& keys = rig.view().keys;
    for (int index = 0; index < app::bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        CAPTURE(layout, id_of(command));
        CHECK_FALSE(first_key_name(keys, command).empty());
        for (const app::Key key : keys.keys(command)) {
            if (key.code == 0) continue;
            // The key that a player would find from its name.
            const std::string name = name_of({key.code, 0, key.by_position});
            int position = SDL_SCANCODE_A;
            while (position < SDL_SCANCODE_LCTRL && name_of({position, 0, true}) != name) ++position;
            CAPTURE(name);
            CHECK_FALSE(name.empty());
            CHECK(keys.find({position, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(position)),
                             key.modifiers}) == command);
        }
    }
}
