#include "ui/input/keymap.hpp"

#include <algorithm>

namespace mines::ui {
namespace {

constexpr Key at(SDL_Scancode position) { return {position, 0, true}; }
constexpr Key with_ctrl(int code) { return {code, Key::ctrl}; }

constexpr std::array<KeyEntry, bindable_commands> key_table{{
    {"up", "Move up", {at(SDL_SCANCODE_W), {SDLK_UP}}},
    {"left", "Move left", {at(SDL_SCANCODE_A), {SDLK_LEFT}}},
    {"down", "Move down", {at(SDL_SCANCODE_S), {SDLK_DOWN}}},
    {"right", "Move right", {at(SDL_SCANCODE_D), {SDLK_RIGHT}}},
    {"open", "Open or chord", {at(SDL_SCANCODE_E), {SDLK_SPACE}}},
    {"flag", "Flag", {at(SDL_SCANCODE_Q), {SDLK_f}}},
    {"new_game", "New game", {Key{SDLK_F2}, {SDLK_n}}},
    {"same_board", "Same board again", {Key{SDLK_r}}},
    {"pause", "Pause", {Key{SDLK_p}}},
    {"hint", "Hint", {Key{SDLK_h}}},
    {"hint_back", "Back a step of a hint", {Key{SDLK_BACKSPACE}}},
    {"odds", "Show the odds", {Key{SDLK_o}}},
    {"undo", "Undo", {with_ctrl(SDLK_z)}},
    {"redo", "Redo", {with_ctrl(SDLK_y), {SDLK_z, Key::ctrl | Key::shift}}},
    {"review", "Review this game", {Key{SDLK_v}}},
    {"take_over", "Play on from a replay", {Key{SDLK_t}}},
    {"confirm", "Main button", {Key{SDLK_RETURN}, {SDLK_KP_ENTER}}},
    {"flag_mode", "Flag mode", {Key{SDLK_g}}},
    {"zoom_in", "Zoom in", {Key{SDLK_EQUALS}, {SDLK_KP_PLUS}}},
    {"zoom_out", "Zoom out", {Key{SDLK_MINUS}, {SDLK_KP_MINUS}}},
    {"zoom_to_fit", "Fit the board", {Key{SDLK_0}, {SDLK_HOME}}},
    {"menu", "Menu", {Key{SDLK_m}, {SDLK_F10}}},
    {"level_menu", "Level and mode", {Key{SDLK_l}}},
    {"settings", "Settings", {Key{SDLK_F4}, with_ctrl(SDLK_COMMA)}},
    {"statistics", "Statistics", {Key{SDLK_F5}}},
    {"practice", "Practice", {Key{SDLK_F7}}},
    {"help", "Help", {Key{SDLK_F1}}},
    {"debug", "Debug overlay", {Key{SDLK_F3}}},
    {"fullscreen", "Fullscreen", {Key{SDLK_F11}, {SDLK_RETURN, Key::alt}}},
    {"open_file", "Open a file", {with_ctrl(SDLK_o)}},
    {"save_file", "Save as a file", {with_ctrl(SDLK_s)}},
    {"copy_code", "Copy board code", {with_ctrl(SDLK_c)}},
    {"paste_code", "Play pasted code", {with_ctrl(SDLK_v)}},
    {"quit", "Quit", {with_ctrl(SDLK_q)}},
}};

int modifiers_of(const SDL_Keysym& pressed) {
    const bool has_ctrl = (pressed.mod & KMOD_CTRL) != 0;
    // With most keys, the right Alt is how a layout types its extra characters.
    const int alt_keys = pressed.sym == SDLK_RETURN ? KMOD_ALT : KMOD_LALT;
    return (has_ctrl ? Key::ctrl : 0) | (pressed.mod & alt_keys ? Key::alt : 0) |
           (has_ctrl && (pressed.mod & KMOD_SHIFT) ? Key::shift : 0);
}

Key position_of(const SDL_Keysym& pressed) { return {pressed.scancode, modifiers_of(pressed), true}; }

// On a layout with no Latin letters, a letter key means what it does on a US keyboard.
Key meaning_of(const SDL_Keysym& pressed) {
    const bool is_letter_key = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
    int code = pressed.sym;
    if (is_letter_key && (code >= 0x250 || code == 0) && !(code & SDLK_SCANCODE_MASK))
        code = SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    return {code == SDLK_PLUS ? SDLK_EQUALS : code, modifiers_of(pressed)};
}

}  // namespace

const KeyEntry& key_entry(Command command) { return key_table[static_cast<int>(command)]; }

std::string name_of(Key key) {
    if (key.code == 0) return "";
    std::string name;
    if (key.modifiers & Key::ctrl) name += "Ctrl+";
    if (key.modifiers & Key::alt) name += "Alt+";
    if (key.modifiers & Key::shift) name += "Shift+";
    const bool is_position = key.by_position && key.code > 0 && key.code < SDL_NUM_SCANCODES;
    const SDL_Keycode code =
        is_position ? SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code)) : key.code;
    if (code == SDLK_RETURN) return name + "Enter";
    const std::string_view own = SDL_GetKeyName(code);
    return name + (own.starts_with("Keypad ") ? "Num " + std::string(own.substr(7)) : std::string(own));
}

Keymap::Keymap() { std::ranges::transform(key_table, keys_.begin(), &KeyEntry::defaults); }

std::optional<Command> Keymap::find(const SDL_Keysym& pressed) const {
    for (const Key key : {position_of(pressed), meaning_of(pressed)}) {
        for (int index = 0; index < bindable_commands && key.code != 0; ++index) {
            if (std::ranges::count(keys_[index], key) > 0) return static_cast<Command>(index);
        }
    }
    return std::nullopt;
}

void Keymap::bind(Command command, int slot, const SDL_Keysym& pressed) {
    for (KeyPair& keys : keys_) {
        std::ranges::replace(keys, position_of(pressed), Key{});
        std::ranges::replace(keys, meaning_of(pressed), Key{});
    }
    keys(command)[slot] = position_of(pressed);
}

std::string Keymap::key_name(Command command) const {
    if (static_cast<int>(command) >= bindable_commands) return "";
    const KeyPair& bound = keys(command);
    return name_of(bound[0].code != 0 ? bound[0] : bound[1]);
}

}  // namespace mines::ui
