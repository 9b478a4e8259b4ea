#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "app/commands.hpp"

namespace mines::app {

// The numbers are in players' settings, and are SDL's too. A key's position is its USB usage number. Its
// meaning is the character that it types or, if it types none, its position plus this.
inline constexpr int types_nothing = 1 << 30;

struct Key {
    static constexpr int ctrl = 1;
    static constexpr int alt = 2;
    static constexpr int shift = 4;  // Counts only beside Ctrl.

    int code = 0;  // A position or a meaning; 0 for no key.
    int modifiers = 0;
    bool by_position = false;

    bool operator==(const Key&) const = default;
};

using KeyPair = std::array<Key, 2>;

struct KeyPress {
    int position = 0;
    int meaning = 0;
    int modifiers = 0;
};

// The meaning of each position on the player's keyboard.
using KeyLayout = std::array<int, 128>;
KeyLayout us_layout();

// As the stored settings name a command that has keys.
std::string_view id_of(Command command);

class Keymap {
public:
    Keymap();

    // These keys as they work on a layout: each can be pressed, and none hides another.
    Keymap on(const KeyLayout& layout) const;

    std::optional<Command> find(const KeyPress& pressed) const;
    // Takes the key away from any other command.
    void bind(Command command, int slot, const KeyPress& pressed);

    KeyPair& keys(Command command) { return keys_[static_cast<int>(command)]; }
    const KeyPair& keys(Command command) const { return keys_[static_cast<int>(command)]; }

    bool operator==(const Keymap&) const = default;

private:
    std::array<KeyPair, bindable_commands> keys_;
};

}  // namespace mines::app
