#include <iomanip>
#include <sstream>

#include "app/setting_text.hpp"
#include "player.hpp"

using namespace mines;
using namespace mines::testing;
using app::KeyLayout;
using app::Keymap;
using app::KeyPress;
using app::Settings;

namespace {

// Given by what its four rows of keys type.
KeyLayout layout_typing(std::u32string_view typed) {
    constexpr std::string_view us_rows = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./";
    REQUIRE(typed.size() == us_rows.size());
    const KeyLayout us = app::us_layout();
    KeyLayout layout = us;
    for (std::size_t key = 0; key < us_rows.size(); ++key)
        layout[std::ranges::find(us, us_rows[key]) - us.begin()] = static_cast<int>(typed[key]);
    return layout;
}

KeyPress press_of(int meaning, const KeyLayout& layout, int modifiers = 0) {
    return {static_cast<int>(std::ranges::find(layout, meaning) - layout.begin()), meaning, modifiers};
}

constexpr std::u32string_view colemak = U"1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./";
constexpr std::u32string_view dvorak = U"1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
constexpr std::u32string_view azerty = U"1234567890)=azertyuiop^$qsdfghjklmùwxcvbn,;:!";
constexpr std::u32string_view qwertz = U"1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-";
constexpr std::u32string_view russian = U"1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.";

}  // namespace

TEST_CASE("on any keyboard, every command has a key, and each listed key does what is listed") {
    const int which = GENERATE(0, 1, 2, 3, 4);
    const KeyLayout layout = layout_typing(std::array{colemak, dvorak, azerty, qwertz, russian}[which]);
    const Keymap keys = Keymap().on(layout);
    for (int index = 0; index < app::bindable_commands; ++index) {
        const auto command = static_cast<Command>(index);
        CAPTURE(which, app::id_of(command));
        CHECK(keys.keys(command)[0].code != 0);
        for (const app::Key key : keys.keys(command)) {
            if (key.code == 0) continue;
            const KeyPress press =
                press_of(key.by_position ? layout[key.code] : key.code, layout, key.modifiers);
            CHECK(press.position < std::ssize(layout));
            CHECK(keys.find(press) == command);
        }
    }
    const KeyLayout us = app::us_layout();
    const int s_position = press_of('s', us).position;
    CHECK(keys.find({s_position, layout[s_position]}) == Command::Down);
    CHECK(Keymap().on(us) == Keymap());
}

TEST_CASE("on Colemak F flags and E opens") {
    const KeyLayout layout = layout_typing(colemak);
    CHECK(Keymap().on(layout).find(press_of('f', layout)) == Command::Flag);
    CHECK(Keymap().on(layout).find(press_of('e', layout)) == Command::Open);
}

TEST_CASE("a rebound key leaves its old command, and the player is told") {
    Player player;
    const KeyPress h = press_of('h', app::us_layout());
    player.perform(Command::Keys);
    player.perform(app::Rebind{{Command::Flag, 0}});
    player.perform(app::BindKey{h});
    CHECK(player.view().keys.find(h) == Command::Flag);
    CHECK(player.view().keys.keys(Command::Hint) == app::KeyPair{});
    CHECK(player.banner().headline == "Key reassigned");
}

TEST_CASE("settings come back as they were stored, and nonsense reads as the default") {
    Player player;
    Database& database = player.app.database();
    Settings changed{.board = {.grid = {7, 30}, .mines = 50, .mode = Mode::NoGuess, .grade = Grade::Hard},
                     .language = "zh-CN",
                     .theme = "high contrast",
                     .maximised = true,
                     .window = {700, 500},
                     .scale_percent = 150,
                     .click_chords = false,
                     .recent_folders = {"/a \"b\"\\", "", "/桌面"}};
    changed.keymap.bind(Command::Hint, 1, press_of('w', app::us_layout()));
    store_changes(database, app::load_settings(database), changed);
    CHECK(app::load_settings(database) == changed);

    database.set_setting("board", "9 9 81");
    database.set_setting("click_chords", "perhaps");
    CHECK(app::load_settings(database).board.grid == Settings{}.board.grid);
    CHECK(app::load_settings(database).click_chords);
}

TEST_CASE("settings keep the keys and values under which they were first stored") {
    Player player;
    Database& database = player.app.database();
    for (const auto& [key, value] : {std::pair{"board", "30 16 99"},
                                     {"mode", "2"},
                                     {"first_click", "0"},
                                     {"theme", "\"light\""},
                                     {"key.hint", "13 1 1 0 0 0"},
                                     {"key.help", "1073741882 0 0 0 0 0"}}) {
        database.set_setting(key, value);
    }
    const Settings settings = app::load_settings(database);
    CHECK(settings.board == BoardSpec{.grid = {30, 16}, .mines = 99, .mode = Mode::Fair});
    CHECK(settings.theme == "light");
    CHECK(settings.keymap.find(press_of('j', app::us_layout(), app::Key::ctrl)) == Command::Hint);
    CHECK(settings.keymap.keys(Command::Help) == Keymap().keys(Command::Help));
}

TEST_CASE("stored text is quoted as a stream quotes it, and reads back") {
    const std::string text = GENERATE("", "Ada", "a \"b\" c", "C:\\games\\", "玩家\n");
    std::ostringstream quoted;
    quoted << std::quoted(text);
    CHECK(app::stored_form(text) == quoted.str());
    const std::string stored = quoted.str() + " -7";
    std::string_view rest = stored;
    std::string read;
    int number = 0;
    CHECK((app::take_value(rest, read) && app::take_value(rest, number)));
    CHECK(std::pair(read, number) == std::pair(text, -7));
}

TEST_CASE("the language is the launch's, else the setting's, else the first of the system's that is spoken") {
    using text::Language;
    {
        Player player({}, {"fr_FR", "zh_CN.UTF-8", "en_US"});
        CHECK(text::language_in_use() == Language::Chinese);
        player.change([](Settings& settings) { settings.language = "en"; });
        CHECK(text::language_in_use() == Language::English);
    }
    const Player player({.language = Language::Chinese}, {"en_US"});
    CHECK(text::language_in_use() == Language::Chinese);
    CHECK(player.app.settings().language.empty());
}
