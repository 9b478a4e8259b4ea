#include "ui/input/key_router.hpp"

namespace mines::ui {
namespace {

constexpr int long_step = 10;
constexpr double zoom_a_press = 1.25;

bool is_any_of(SDL_Keycode key, std::initializer_list<SDL_Keycode> keys) {
    return std::ranges::count(keys, key) > 0;
}

bool repeats(Command command) {
    using enum Command;
    return std::ranges::count(std::array{Up, Left, Down, Right, ZoomIn, ZoomOut}, command) > 0;
}

bool is_modifier(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
}

}  // namespace

void KeyRouter::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) return gui_.feed(event);
    if (event.type == SDL_KEYUP) return release(event);
    if (event.key.repeat) return;
    const SDL_Keysym& key = event.key.keysym;
    if (work_.panel != Panel::Keys) work_.rebinding.reset();
    if (work_.rebinding) return rebind(key);
    if (is_for_gui(key)) return press_in_gui(event);
    if (key.sym == SDLK_ESCAPE) return escape();

    const std::optional<Command> command = work_.settings.keymap.find(key);
    const Panel panel = work_.panel;
    if (command) {
        if (repeats(*command)) repeat_.press(key.scancode, *command);
        perform(*command, event.key.timestamp);
    } else if (is_any_of(key.sym, {SDLK_TAB, SDLK_F6}) && !(key.mod & KMOD_ALT)) {
        dock_.cycle_focus(work_);
    }
    // Help and the review are read while playing on; the others were opened to be used.
    const bool is_to_use =
        work_.panel != Panel::None && work_.panel != Panel::Review && work_.panel != Panel::Help;
    if (work_.panel != panel && is_to_use) dock_.set_focus(Focus::Panel);
    if (work_.menu_to_open != Menu::None) imgui_adapter::show_keyboard_cursor();
}

bool KeyRouter::is_for_gui(const SDL_Keysym& key) const {
    if (is_popup_open()) return true;
    const bool is_naming_file = work_.panel == Panel::Files && dock_.focus() == Focus::Panel;
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) return false;
    if (is_naming_file) return key.sym != SDLK_ESCAPE;  // A stray letter must not start a new game.
    if (ImGui::GetIO().WantTextInput) return true;
    if (dock_.focus() == Focus::Board || (key.mod & KMOD_ALT)) return false;
    if (key.sym == SDLK_ESCAPE)
        return ImGui::IsAnyItemActive() || imgui_adapter::keyboard_is_in_child_window();
    return is_any_of(key.sym, {SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT, SDLK_SPACE, SDLK_RETURN,
                               SDLK_KP_ENTER, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_HOME, SDLK_END});
}

void KeyRouter::press_in_gui(SDL_Event event) {
    SDL_Keysym& key = event.key.keysym;
    const SDL_Scancode pressed = key.scancode;
    // ImGui presses buttons with Space alone.
    if (is_any_of(key.sym, {SDLK_RETURN, SDLK_KP_ENTER}) && !ImGui::GetIO().WantTextInput)
        key = {SDL_SCANCODE_SPACE, SDLK_SPACE};
    held_in_gui_[pressed] = key;
    gui_.feed(event);
}

void KeyRouter::release(SDL_Event event) {
    repeat_.release(event.key.keysym.scancode);
    const auto held = held_in_gui_.extract(event.key.keysym.scancode);
    if (!held) return;
    event.key.keysym.scancode = held.mapped().scancode;
    event.key.keysym.sym = held.mapped().sym;
    gui_.feed(event);
}

void KeyRouter::rebind(const SDL_Keysym& key) {
    if (is_modifier(key)) return;
    const auto [command, slot] = *std::exchange(work_.rebinding, std::nullopt);
    if (key.sym == SDLK_BACKSPACE) {
        work_.settings.keymap.keys(command)[slot] = {};
    } else if (key.sym != SDLK_ESCAPE) {
        const std::optional<Command> loser = work_.settings.keymap.find(key);
        work_.settings.keymap.bind(command, slot, key);
        if (!loser || loser == command) return;
        work_.errands.notify(Banner::Tone::Warning, "Key reassigned",
                             name_of(work_.settings.keymap.keys(command)[slot]) + " no longer does \"" +
                                 std::string(key_entry(*loser).title) + "\".");
    }
}

// One thing at a time: a panel, then a hint or replay, then the debug overlay.
void KeyRouter::escape() {
    if (work_.panel != Panel::None && work_.panel != Panel::Review) {
        work_.panel = Panel::None;
    } else if (!work_.go_back() && work_.debug.is_open) {
        work_.perform(Command::Debug);
    }
}

void KeyRouter::tick() {
    if (const std::optional<Command> command = repeat_.tick()) perform(*command, SDL_GetTicks());
}

void KeyRouter::perform(Command command, Stamp stamp) {
    // A replay has its own use for the cursor's keys.
    if (work_.stage.visit<ReplayViewer>() && work_.stage.activity().perform(command, stamp)) return;
    const engine::View& view = board_.view();
    const Point anchor =
        work_.shows_cursor ? view.to_pixels(centre_of(work_.grid(), work_.cursor)) : view.viewport.centre();
    switch (command) {
        case Command::Up: return move_cursor({0, -1});
        case Command::Left: return move_cursor({-1, 0});
        case Command::Down: return move_cursor({0, 1});
        case Command::Right: return move_cursor({1, 0});
        case Command::Open: return act(Input::OpenKey, stamp);
        case Command::Flag: return act(Input::FlagKey, stamp);
        case Command::ZoomIn: return board_.camera().zoom_by(zoom_a_press, anchor);
        case Command::ZoomOut: return board_.camera().zoom_by(1 / zoom_a_press, anchor);
        default: return work_.perform(command, stamp);
    }
}

void KeyRouter::move_cursor(Offset by) {
    const int cells = mouse_.is_held(KMOD_SHIFT) ? long_step : 1;
    work_.cursor = work_.grid().step(work_.cursor, {by.dx * cells, by.dy * cells});
    work_.shows_cursor = true;
    board_.show(work_.cursor);
}

void KeyRouter::act(Input input, Stamp stamp) {
    // Moving the cursor by key takes over from the mouse until the next click.
    if (work_.settings.keys_at_pointer && !work_.shows_cursor) {
        if (mouse_.hovered() == no_cell) return;
        work_.cursor = mouse_.hovered();
    } else {
        work_.shows_cursor = true;
        board_.show(work_.cursor);
    }
    work_.stage.activity().input(input, centre_of(work_.grid(), work_.cursor), stamp);
}

}  // namespace mines::ui
