#include "ui/panels/key_names.hpp"

#include <SDL.h>

#include "text/language.hpp"

namespace mines::ui {
namespace {

std::string plain_name_of(SDL_Keycode code) {
    switch (code) {
        case SDLK_RETURN: return "Enter";
        case SDLK_SPACE: return text::tr_as("key", "Space");
        case SDLK_UP: return text::tr_as("key", "Up");
        case SDLK_DOWN: return text::tr_as("key", "Down");
        case SDLK_LEFT: return text::tr_as("key", "Left");
        case SDLK_RIGHT: return text::tr_as("key", "Right");
        default: break;
    }
    constexpr std::string_view keypad = "Keypad ";
    const std::string name = SDL_GetKeyName(code);
    // TRANSLATORS: A key of the numeric keypad.
    return name.starts_with(keypad) ? text::tr("Num {0}", name.substr(keypad.size())) : name;
}

}  // namespace

std::string name_of(app::Key key) {
    if (key.code == 0) return "";
    std::string name;
    if (key.modifiers & app::Key::ctrl) name += "Ctrl+";
    if (key.modifiers & app::Key::alt) name += "Alt+";
    if (key.modifiers & app::Key::shift) name += "Shift+";
    const bool is_position = key.by_position && key.code > 0 && key.code < SDL_NUM_SCANCODES;
    return name + plain_name_of(is_position ? SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code))
                                            : key.code);
}

std::string first_key_name(const app::Keymap& keys, app::Command command) {
    if (static_cast<int>(command) >= app::bindable_commands) return "";
    const app::KeyPair& bound = keys.keys(command);
    return name_of(bound[0].code != 0 ? bound[0] : bound[1]);
}

}  // namespace mines::ui
