#include "app/keymap.hpp"

#include <algorithm>
#include <vector>

#include "text/language.hpp"

namespace mines::app {
namespace {

constexpr int position_of_a = 4;

constexpr Key at(char us_letter) { return {position_of_a + us_letter - 'a', 0, true}; }
constexpr Key with_ctrl(int code) { return {code, Key::ctrl}; }
constexpr Key special(int position) { return {position | types_nothing}; }
constexpr Key function(int number) { return special(57 + number); }

constexpr Key home = special(74);
constexpr Key right_arrow = special(79);
constexpr Key left_arrow = special(80);
constexpr Key down_arrow = special(81);
constexpr Key up_arrow = special(82);
constexpr Key keypad_minus = special(86);
constexpr Key keypad_plus = special(87);
constexpr Key keypad_enter = special(88);

struct KeyEntry {
    std::string_view id;  // In the stored settings.
    const char* title;
    KeyPair defaults;
};

constexpr std::array<KeyEntry, bindable_commands> key_table{{
    {"up", translatable("Move up"), {at('w'), up_arrow}},
    {"left", translatable("Move left"), {at('a'), left_arrow}},
    {"down", translatable("Move down"), {at('s'), down_arrow}},
    {"right", translatable("Move right"), {at('d'), right_arrow}},
    {"open", translatable("Open or chord"), {at('e'), {' '}}},
    {"flag", translatable("Flag"), {at('q'), {'f'}}},
    {"new_game", translatable("New game"), {function(2), {'n'}}},
    {"same_board", translatable("Same board again"), {Key{'r'}}},
    {"pause", translatable("Pause"), {Key{'p'}}},
    {"hint", translatable("Hint"), {Key{'h'}}},
    {"hint_back", translatable("Back a step of a hint"), {Key{'\b'}}},
    {"odds", translatable("Show the odds"), {Key{'o'}}},
    {"undo", translatable("Undo"), {with_ctrl('z')}},
    {"redo", translatable("Redo"), {with_ctrl('y'), {'z', Key::ctrl | Key::shift}}},
    {"review", translatable("Review this game"), {Key{'v'}}},
    {"take_over", translatable("Play on from a replay"), {Key{'t'}}},
    {"confirm", translatable("Main button"), {Key{'\r'}, keypad_enter}},
    {"flag_mode", translatable("Flag mode"), {Key{'g'}}},
    {"zoom_in", translatable("Zoom in"), {Key{'='}, keypad_plus}},
    {"zoom_out", translatable("Zoom out"), {Key{'-'}, keypad_minus}},
    {"zoom_to_fit", translatable("Fit the board"), {Key{'0'}, home}},
    {"menu", translatable("Menu"), {Key{'m'}, function(10)}},
    {"level_menu", translatable("Level and mode"), {Key{'l'}}},
    {"settings", translatable("Settings"), {function(4), with_ctrl(',')}},
    {"statistics", translatable("Statistics"), {function(5)}},
    {"practice", translatable("Practice"), {function(7)}},
    {"calendar", translatable("Daily board"), {function(9)}},
    {"edit_position", translatable("Position editor"), {with_ctrl('e')}},
    {"help", translatable("Help"), {function(1)}},
    {"debug", translatable("Debug overlay"), {function(3)}},
    {"reveal_mines", translatable("Reveal mines"), {function(8)}},
    {"fullscreen", translatable("Fullscreen"), {function(11), {'\r', Key::alt}}},
    {"open_file", translatable("Open a file"), {with_ctrl('o')}},
    {"save_file", translatable("Save as a file"), {with_ctrl('s')}},
    {"copy_code", translatable("Copy board code"), {with_ctrl('c')}},
    {"paste_code", translatable("Play pasted code"), {with_ctrl('v')}},
    {"quit", translatable("Quit"), {with_ctrl('q')}},
}};

// 0 if no key has that meaning.
int position_typing(const KeyLayout& layout, int meaning) {
    const auto found = std::ranges::find(layout, meaning);
    return found == layout.end() ? 0 : static_cast<int>(found - layout.begin());
}

int meaning_at(const KeyLayout& layout, int position) {
    return position > 0 && position < std::ssize(layout) ? layout[position] : 0;
}

// The key that types the same as `key`, or sits where it is typed.
Key other_name_of(Key key, const KeyLayout& layout) {
    return {key.by_position ? meaning_at(layout, key.code) : position_typing(layout, key.code), key.modifiers,
            !key.by_position};
}

}  // namespace

KeyLayout us_layout() {
    constexpr std::string_view typed = "abcdefghijklmnopqrstuvwxyz1234567890\r\33\b\t -=[]\\#;'`,./";
    KeyLayout layout{};
    for (int position = position_of_a; position < std::ssize(layout); ++position) {
        const int index = position - position_of_a;
        layout[position] = index < std::ssize(typed) ? typed[index] : special(position).code;
    }
    return layout;
}

std::string_view id_of(Command command) { return key_table[static_cast<int>(command)].id; }

std::string title_of(Command command) { return text::tr(key_table[static_cast<int>(command)].title); }

Keymap::Keymap() { std::ranges::transform(key_table, keys_.begin(), &KeyEntry::defaults); }

Keymap Keymap::on(const KeyLayout& layout) const {
    const KeyLayout us = us_layout();
    Keymap fitted = *this;
    std::vector<Key*> all;
    for (KeyPair& pair : fitted.keys_) all.insert(all.end(), {&pair[0], &pair[1]});
    std::erase_if(all, [](const Key* key) { return key->code == 0; });
    const auto holder_of = [&](Key key) {
        const auto found = std::ranges::find_if(all, [&](const Key* other) { return *other == key; });
        return key.code == 0 || found == all.end() ? nullptr : *found;
    };

    // Colemak types F where E opens. Opening and flagging give way, and become the letters E and Q.
    for (const Command command : {Command::Open, Command::Flag}) {
        Key& key = fitted.keys(command)[0];
        const bool is_usual = key == key_table[static_cast<int>(command)].defaults[0];
        if (is_usual && holder_of(other_name_of(key, layout))) key = other_name_of(key, us);
    }
    for (Key* const key : all) {
        if (key->by_position) continue;
        Key moved = *key;
        // A letter that the layout lacks sits where a US keyboard has it.
        if (position_typing(layout, moved.code) == 0 && position_typing(us, moved.code) != 0) {
            const int plus = moved.code == '=' ? position_typing(layout, '+') : 0;  // As in Germany.
            moved = plus != 0 ? Key{plus, moved.modifiers, true} : other_name_of(moved, us);
            if (holder_of(other_name_of(moved, layout))) moved = {};
        }
        // One under another key, as Dvorak's O is under S, takes that key's US letter.
        for (std::size_t tries = 0; tries < all.size() && !moved.by_position; ++tries) {
            const Key* const above = holder_of(other_name_of(moved, layout));
            if (!above) break;
            moved = other_name_of(*above, us);
        }
        if (moved != *key) *key = holder_of(moved) || holder_of(other_name_of(moved, layout)) ? Key{} : moved;
    }
    return fitted;
}

std::optional<Command> Keymap::find(const KeyPress& pressed) const {
    // "+" shares a key with "=" on some layouts, and has its own on others.
    const int meaning = pressed.meaning == '+' ? '=' : pressed.meaning;
    for (const Key key : {Key{pressed.position, pressed.modifiers, true}, Key{meaning, pressed.modifiers}}) {
        for (int index = 0; index < bindable_commands && key.code != 0; ++index) {
            if (std::ranges::contains(keys_[index], key)) return static_cast<Command>(index);
        }
    }
    return std::nullopt;
}

void Keymap::bind(Command command, int slot, const KeyPress& pressed) {
    const Key position{pressed.position, pressed.modifiers, true};
    for (KeyPair& keys : keys_) {
        std::ranges::replace(keys, position, Key{});
        std::ranges::replace(keys, Key{pressed.meaning, pressed.modifiers}, Key{});
    }
    keys(command)[slot] = position;
}

}  // namespace mines::app
