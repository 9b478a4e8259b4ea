#pragma once

#include <SDL.h>

#include <array>
#include <optional>
#include <string>

#include "ui/input/commands.hpp"

namespace mines::ui {

struct Key {
    static constexpr int ctrl = 1;
    static constexpr int alt = 2;
    static constexpr int shift = 4;  // Counts only beside Ctrl.

    int code = 0;  // A scancode if by_position, else a keycode; 0 for no key.
    int modifiers = 0;
    bool by_position = false;

    bool operator==(const Key&) const = default;
};

using KeyPair = std::array<Key, 2>;

struct KeyEntry {
    std::string_view id;  // In the stored settings.
    std::string_view title;
    KeyPair defaults;
};

const KeyEntry& key_entry(Command command);
std::string name_of(Key key);

class Keymap {
public:
    Keymap();

    std::optional<Command> find(const SDL_Keysym& pressed) const;
    // Takes the key away from any other command.
    void bind(Command command, int slot, const SDL_Keysym& pressed);

    KeyPair& keys(Command command) { return keys_[static_cast<int>(command)]; }
    const KeyPair& keys(Command command) const { return keys_[static_cast<int>(command)]; }
    // Of the command's first key; empty if it has none.
    std::string key_name(Command command) const;

    bool operator==(const Keymap&) const = default;

private:
    std::array<KeyPair, bindable_commands> keys_;
};

}  // namespace mines::ui
