#include "ui/input/key_router.hpp"

namespace mines::ui {
namespace {

static_assert(app::types_nothing == SDLK_SCANCODE_MASK);

bool is_any_of(SDL_Keycode key, std::initializer_list<SDL_Keycode> keys) {
    return std::ranges::contains(keys, key);
}

bool repeats(Command command) {
    using enum Command;
    return std::ranges::contains(std::array{Up, Left, Down, Right, ZoomIn, ZoomOut}, command);
}

bool is_modifier(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
}

app::KeyPress press_of(const SDL_Keysym& key) {
    const bool has_ctrl = (key.mod & KMOD_CTRL) != 0;
    // With most keys, the right Alt is how a layout types its extra characters.
    const int alt_keys = key.sym == SDLK_RETURN ? KMOD_ALT : KMOD_LALT;
    return {key.scancode, key.sym,
            (has_ctrl ? app::Key::ctrl : 0) | (key.mod & alt_keys ? app::Key::alt : 0) |
                (has_ctrl && (key.mod & KMOD_SHIFT) ? app::Key::shift : 0)};
}

constexpr std::array cursor_steps{Command::Up, Command::Left, Command::Down, Command::Right};

// By position, as some layouts type digits only with Shift.
std::optional<std::uint8_t> number_on(const SDL_Keysym& key) {
    if (key.mod & (KMOD_CTRL | KMOD_ALT)) return std::nullopt;
    for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        const int nth = key.scancode - one + 1;  // The tenth is 0.
        if (nth >= 1 && nth <= 10 && nth != 9) return static_cast<std::uint8_t>(nth % 10);
    }
    return std::nullopt;
}

}  // namespace

Request KeyRouter::press(const SDL_Event& event, const View& view) {
    const SDL_Keysym& key = event.key.keysym;
    if (is_modifier(key)) return std::nullopt;
    dock_.note_input(true);
    if (view.rebinding) return app::BindKey{press_of(key)};
    const std::optional<Command> command = view.keys.find(press_of(key));
    const bool quits = command == Command::Quit && (key.mod & KMOD_CTRL);
    if (!quits && is_for_gui(key, view.panel)) {
        press_in_gui(event);
        return std::nullopt;
    }
    if (key.sym == SDLK_ESCAPE) return Command::Escape;
    if (const auto number = number_on(key); number && view.editor)
        return app::PickBrush{*number, cell_to_paint(view)};
    if (command) {
        if (std::ranges::contains(cursor_steps, *command)) hovered_at_last_step_ = mouse_.hovered();
        if (repeats(*command)) repeat_.press(key.scancode, as_seen(*command, view));
        return use_of(as_seen(*command, view));
    }
    if (is_any_of(key.sym, {SDLK_TAB, SDLK_F6}) && !(key.mod & KMOD_ALT)) dock_.cycle_focus();
    return std::nullopt;
}

// The cursor goes the way that its key points on the screen. A replay's keys step through time instead.
Command KeyRouter::as_seen(Command command, const View& view) const {
    if (!board_.view().is_turned || (view.replay && !view.board.takes_clicks)) return command;
    for (std::size_t step = 0; step < cursor_steps.size(); ++step) {
        if (cursor_steps[step] == command) return cursor_steps[(step + 1) % cursor_steps.size()];
    }
    return command;
}

// Under the mouse or the cursor, whichever moved last.
Pointer KeyRouter::cell_to_paint(const View& view) const {
    const Pointer hovered = mouse_.hovered();
    const bool mouse_has_moved = hovered != no_cell && hovered != hovered_at_last_step_;
    return view.board.cursor == no_cell || mouse_has_moved ? hovered : view.board.cursor;
}

bool KeyRouter::is_for_gui(const SDL_Keysym& key, Panel panel) const {
    if (is_popup_open()) return true;
    const bool is_naming_file = panel == Panel::Files && dock_.focus() == Focus::Panel;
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
    held_in_gui_.insert(key.scancode);
    // ImGui presses buttons with Space alone.
    if (is_any_of(key.sym, {SDLK_RETURN, SDLK_KP_ENTER}) && !ImGui::GetIO().WantTextInput)
        key = {SDL_SCANCODE_SPACE, SDLK_SPACE};
    gui_.feed(event);
}

bool KeyRouter::release(const SDL_Event& event) {
    repeat_.release(event.key.keysym.scancode);
    if (held_in_gui_.erase(event.key.keysym.scancode) == 0) return false;
    gui_.feed(event);
    return true;
}

Request KeyRouter::tick() {
    const std::optional<Command> command = repeat_.tick();
    return command ? Request(use_of(*command)) : std::nullopt;
}

app::KeyLayout key_layout() {
    app::KeyLayout layout{};
    for (int position = 0; position < std::ssize(layout); ++position)
        layout[position] = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(position));
    return layout;
}

}  // namespace mines::ui
