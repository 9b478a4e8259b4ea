#include <catch_adapter.hpp>
#include <cmath>

#include "support/scratch_folder.hpp"
#include "ui/activities/stopwatch.hpp"
#include "ui/look/theme.hpp"
#include "ui/settings.hpp"

using namespace mines;
using namespace mines::ui;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// Normal sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira and Fernandes
// (2009).
constexpr std::array<Matrix, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

Triple times(const Matrix& matrix, Triple value) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](Triple row) {
        return std::clamp(row[0] * value[0] + row[1] * value[1] + row[2] * value[2], 0.0, 1.0);
    });
    return result;
}

// CIE XYZ, relative to white.
Triple seen(Colour colour, const Matrix& vision) {
    const auto linear = [](double code) {
        return code <= 10.31 ? code / 255 / 12.92 : std::pow((code / 255 + 0.055) / 1.055, 2.4);
    };
    constexpr Matrix to_xyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    return times(to_xyz,
                 times(vision, {linear(colour.red()), linear(colour.green()), linear(colour.blue())}));
}

// WCAG's ratio.
double contrast(Colour a, Colour b, const Matrix& vision = visions[0]) {
    const double ratio = (seen(a, vision)[1] + 0.05) / (seen(b, vision)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

// The distance in CIELAB, where about 2 is just noticeable.
double difference(Colour a, Colour b, const Matrix& vision) {
    const auto lab = [&](Colour colour) {
        Triple bent = seen(colour, vision);
        for (double& part : bent) part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
        return Triple{116 * bent[1], 500 * (bent[0] - bent[1]), 200 * (bent[1] - bent[2])};
    };
    return std::hypot(lab(a)[0] - lab(b)[0], lab(a)[1] - lab(b)[1], lab(a)[2] - lab(b)[2]);
}

}  // namespace

TEST_CASE("the high-contrast theme's numbers and marks stay apart under colour blindness") {
    const Theme& theme = theme_named("high contrast");
    const auto check_apart = [](const std::vector<Colour>& colours, const Matrix& vision) {
        for (std::size_t one = 0; one < colours.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                CAPTURE(colours[one].argb, colours[other].argb);
                CHECK(difference(colours[one], colours[other], vision) >= 25);
            }
        }
    };
    for (const Matrix& vision : visions) {
        check_apart({theme.numbers.begin(), theme.numbers.end()}, vision);
        check_apart({theme.hidden, theme.open, theme.flag, theme.safe, theme.danger}, vision);
        check_apart({theme.highlight, theme.good, theme.bad}, vision);
        for (const Colour number : theme.numbers) CHECK(contrast(number, theme.open, vision) >= 4.5);
    }
}

TEST_CASE("in every theme, text and numbers are readable, and open cells differ from hidden ones") {
    for (const Theme& theme : themes()) {
        CAPTURE(theme.name);
        for (const Colour ink :
             {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.bad}) {
            CAPTURE(ink.argb);
            CHECK(contrast(ink, theme.surface) >= 4.5);
            CHECK(contrast(ink, theme.window) >= 4.4);
        }
        for (const Colour number : theme.numbers) CHECK(contrast(number, theme.open) >= 4.5);
        CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
        CHECK(difference(theme.hidden, theme.open, visions[0]) >= 20);
    }
}

TEST_CASE("settings come back as they were stored, and nonsense reads as the default") {
    const testing::ScratchFolder folder;
    Settings changed{.board = {.grid = {7, 30}, .mines = 50, .mode = Mode::NoGuess, .grade = Grade::Hard},
                     .theme = "high contrast",
                     .window = {700, 500},
                     .scale_percent = 150,
                     .click_chords = false};
    changed.keymap.bind(Command::Hint, 1, {SDL_SCANCODE_W, SDLK_w});
    Database database(folder.path());
    store_changes(database, {}, changed);
    CHECK(load_settings(database) == changed);

    database.set_setting("board", "9 9 81");
    database.set_setting("click_chords", "perhaps");
    CHECK(load_settings(database).board.grid == Settings{}.board.grid);
    CHECK(load_settings(database).click_chords);
}

TEST_CASE("settings keep the keys and values under which they were first stored") {
    const testing::ScratchFolder folder;
    Database database(folder.path());
    for (const auto& [key, value] : {std::pair{"board", "30 16 99"},
                                     {"mode", "2"},
                                     {"theme", "\"light\""},
                                     {"key.hint", "13 1 1 0 0 0"}}) {
        database.set_setting(key, value);
    }
    const Settings settings = load_settings(database);
    CHECK(settings.board == BoardSpec{.grid = {30, 16}, .mines = 99, .mode = Mode::Fair});
    CHECK(settings.theme == "light");
    CHECK(settings.keymap.find({SDL_SCANCODE_J, SDLK_j, KMOD_LCTRL}) == Command::Hint);
}

TEST_CASE("a rebound key leaves its old command, and letter keys work on a Cyrillic layout") {
    Keymap keymap;
    CHECK(keymap.find({SDL_SCANCODE_H, 0x440}) == Command::Hint);
    keymap.bind(Command::Flag, 0, {SDL_SCANCODE_H, SDLK_h});
    CHECK(keymap.find({SDL_SCANCODE_H, SDLK_h}) == Command::Flag);
    CHECK(keymap.keys(Command::Hint) == KeyPair{});
}

TEST_CASE("the stopwatch leaves out pauses, and survives SDL's clock wrapping") {
    Stopwatch watch(Millis{100});
    watch.start(0xffffff00U);
    watch.stop(0x100);
    watch.start(5000);
    CHECK(watch.read(5010) == Millis{100 + 512 + 10});
}
