// One small game, spelt in each replay format. The fuzzers start from the same files.
#pragma once

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "rules/recording.hpp"

namespace mines::testing {

// Big-endian binary data, built from the front.
struct Bytes {
    std::string text;

    Bytes& number(std::int64_t value, int size) {
        while (size-- > 0) text += static_cast<char>(value >> 8 * size);
        return *this;
    }
    Bytes& u8(std::initializer_list<int> values) {
        for (const int value : values) number(value, 1);
        return *this;
    }
    Bytes& u16(std::int64_t value) { return number(value, 2); }
    Bytes& u24(std::int64_t value) { return number(value, 3); }
    Bytes& raw(std::string_view more) {
        text += more;
        return *this;
    }
    Bytes& filler(int size) { return raw(std::string(size, 'z')); }
    Bytes& counted(std::string_view more) { return number(std::ssize(more), 1).raw(more); }
    Bytes& strings(std::initializer_list<std::string_view> values) {
        for (const std::string_view value : values) raw(value).u8({0});
        return *this;
    }
};

// . * . .    Open the far corner, flag a mine, chord beside it, and open the last cell.
// . . . .
// * . . .
inline Recording fixture_game() {
    return {Layout::with_mines_at({4, 3}, std::vector{1, 8}),
            {},
            {{Millis(0), Input::LeftDown, 56, 40},
             {Millis(0), Input::LeftUp, 56, 40},
             {Millis(300), Input::Motion, 24, 8},
             {Millis(300), Input::RightDown, 24, 8},
             {Millis(400), Input::RightUp, 24, 8},
             {Millis(900), Input::Motion, 40, 24},
             {Millis(900), Input::MiddleDown, 40, 24},
             {Millis(950), Input::MiddleUp, 40, 24},
             {Millis(1200), Input::Motion, 8, 24},
             {Millis(1200), Input::LeftDown, 8, 24},
             {Millis(1250), Input::LeftUp, 8, 24},
             {Millis(2000), Input::Motion, 8, 8},
             {Millis(2000), Input::LeftDown, 8, 8},
             {Millis(2070), Input::LeftUp, 8, 8}}};
}

// EVF and RMV number the mouse events in the order of Input, from 1.
inline int code_of(Input input) { return static_cast<int>(input) + 1; }

inline std::string mbf_fixture() { return Bytes().u8({4, 3}).u16(2).u8({1, 0, 0, 2}).text; }

struct AvfOptions {
    bool marks = false;
    std::array<int, 7> codes{1, 3, 5, 9, 17, 33, 65};  // By Input.
    std::string credits = "RealTime: 2.07\rSkin: 1\rAda\rArbiter 0.52. Copyright 2005";
};

inline std::string avf_fixture(const AvfOptions& options = {}) {
    Bytes file;
    file.u8({52}).filler(4).u8({6, 3, 2}).u16(2).u8({1, 2, 3, 1});
    file.raw("z[z[9|")
        .u8({options.marks ? 17 : 127, 0})
        .raw("[3|W4H3M2|1.1.2020.0:0:0:0|1.0:0:2:70|B3T3,07]");
    file.filler(5);
    for (const InputEvent& event : fixture_game().events) {
        const int ms = event.at.count();
        file.u8({options.codes[static_cast<int>(event.input)], 0, ms / 1000 + 1, event.px, ms % 1000 / 10, 0,
                 0, event.py});
    }
    return file.number(0, 8).raw("zzcs=").raw(std::string(16, '\r')).raw(options.credits).text;
}

struct RmvOptions {
    int version = 2;
    int mode = 0;
    std::string player = "Ada";
    std::string preflags;
    std::string after_first_event;
};

inline std::string rmv_fixture(const RmvOptions& options = {}) {
    const bool v2 = options.version == 2;
    Bytes events;
    const Recording game = fixture_game();
    for (const InputEvent& event : std::span(game.events).subspan(1)) {
        events.u8({code_of(event.input)}).u24(event.at.count()).u8({0});
        events.u16(event.px + (v2 ? 0 : 12)).u16(event.py + (v2 ? 0 : 56));
        if (event == game.events[1]) events.raw(options.after_first_event);
    }
    events.u8({16}).u24(2070);

    std::vector<std::string> sections{"Vienna 5 Copyright 2008",
                                      Bytes().u16(2).counted(options.player).counted("ada").text,
                                      Bytes().filler(4).raw(mbf_fixture()).text, options.preflags,
                                      Bytes().u8({0, 0, options.mode, 3, 1, 0, 16, 99}).text};
    if (v2) {
        sections.push_back(
            Bytes().u16(2).counted("skin").counted("x").counted("clone_name").counted("Other").text);
    } else {
        sections.insert(sections.begin(), "\nLEVEL:Custom#\n");
    }
    Bytes file;
    file.raw("*rmv").u16(options.version).number(0, v2 ? 6 : 4);
    for (const std::string& section : sections) file.u16(std::ssize(section));
    file.number(std::ssize(events.text), 4).u16(3);
    for (const std::string& section : sections) file.raw(section);
    return file.raw(events.text).filler(3).text;
}

struct EvfOptions {
    int version = 4;
    int mode = 0;
    bool converted = false;
    bool checksum = true;
    std::array<int, 7> codes{1, 2, 3, 4, 5, 6, 7};  // By Input.
    std::string before_events;
};

inline std::string evf_fixture(const EvfOptions& options = {}) {
    const bool v4 = options.version >= 4;
    Bytes file;
    file.u8({options.version, options.converted ? 0x88 : 0x80});
    if (options.version >= 3) file.u8({0x80});
    file.u8({3, 4}).u16(2).u8({16}).u16(options.mode).u16(3).number(2070, v4 ? 4 : 3);
    if (v4) file.raw("XX").filler(16);
    file.strings({"Meta 3"});
    if (options.converted) file.strings({"converter", "utf-8"});
    file.strings({"Ada", "cup", "id"});
    if (v4) file.u16(2).filler(2);
    if (!v4) file.strings({"1", "2", "XX"});
    if (options.version == 2 || options.version == 3) file.strings({"device"});
    file.u8({0x40, 0x80});
    if (v4) file.u16(1).strings({"metric"});

    file.raw(options.before_events);
    InputEvent last;
    for (const InputEvent& event : fixture_game().events) {
        const int code = options.codes[static_cast<int>(event.input)];
        const int gap = (event.at - last.at).count();
        if (!v4) file.u8({code}).u24(event.at.count()).u16(event.px).u16(event.py);
        if (v4 && gap > 255) file.u8({255}).u16(gap - gap % 256);
        if (v4) file.u8({code, gap % 256}).u16(event.px - last.px).u16(event.py - last.py);
        last = event;
    }
    if (v4) return file.u8({0}).u16(4).filler(4).text;
    return options.checksum ? file.u8({0}).filler(32).text : file.u8({255}).text;
}

// For each plain bit of a record, where it is stored.
inline std::vector<int> mvf_shuffle(int key, int record_size) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    std::string digits;
    for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                               std::sin(std::sqrt(a) + 1000), std::cos(d), std::sin(d)})
        digits += std::to_string(std::lround(std::abs(value) * 1e8) + 100'000'000).substr(1);
    std::vector<int> order;
    for (char digit = '0'; digit <= '9'; ++digit) {
        for (int position = 0; position < record_size * 8; ++position) {
            if (digits[position] == digit) order.push_back(position);
        }
    }
    return order;
}

// `release` is the last digit of the year: '5' for 0.97, '6' or '7'.
inline std::string mvf_fixture(char release = '5') {
    const bool old = release == '5';
    const int key = 12345;
    const int record_size = old ? 5 : 6;
    const Recording game = fixture_game();
    Bytes file;
    file.raw("\x11Minesweeper Clone").filler(9).u8({release}).filler(old ? 46 : 43).filler(7).u8({4, 3});
    file.filler(old ? 13 : 3)
        .u8({0, 4, 3})
        .u16(2)
        .u8({2, 1, 1, 3})
        .counted("Ada")
        .u16(key)
        .u24(std::ssize(game.events));
    const std::vector<int> order = mvf_shuffle(key, record_size);
    for (const InputEvent& event : game.events) {
        const std::int64_t ms = event.at.count();
        const std::int64_t held = (event.input == Input::RightDown) + 2 * (event.input == Input::MiddleDown) +
                                  4 * (event.input == Input::LeftDown);
        const std::int64_t plain =
            old ? held | event.py << 3 | event.px << 12 | ms % 1000 / 10 << 21 | ms / 1000 << 28
                : held | (event.py + 32) << 3 | (event.px + 32) << 14 | ms << 25;
        std::int64_t stored = 0;
        for (int bit = 0; bit < record_size * 8; ++bit) stored |= (plain >> bit & 1) << order[bit];
        for (int byte = 0; byte < record_size; ++byte) file.number(stored >> 8 * byte, 1);
    }
    return file.text;
}

inline constexpr std::string_view rawvf_fixture_events =
    "0.000 start\n0.000 lc 4 3 (56 40)\n0.00 lr (56 40)\nnumber0 4 3\n0.3 mv (24 8)\n0.300 rc 2 1 (24 8) "
    "(r)\n"
    "0.400 rr (24 8)\n0.900 mv (40 24)\n0.900 mc (40 24)\n0.950 mr (40 24)\n# a note\n1.200 mv (8 24)\n"
    "1.200 lc (8 24)\n1.250 lr (8 24)\n1.500 sx 3\n2 mv (8 8)\n2.000 lc (8 8)\n2.070 lr (8 8)\n2.070 won\n";

inline std::string rawvf_fixture(std::string_view more_header = "",
                                 std::string_view events = rawvf_fixture_events) {
    return Bytes()
        .raw("Player: Ada\nWidth: 4\nHeight: 3\nMines: 2\n")
        .raw(more_header)
        .raw("Board:\n0*00\n0000\n*000\n")
        .raw(events)
        .text;
}

struct Fixture {
    std::string extension;
    std::string bytes;
};

inline std::vector<Fixture> replay_fixtures() {
    return {
        {".avf", avf_fixture()},
        {".avf", avf_fixture({.codes = {1, 3, 21, 9, 145, 33, 193}, .credits = "Ada\rArbiter 0.45"})},
        {".rmv", rmv_fixture()},
        {".rmv", rmv_fixture({.version = 1,
                              .after_first_event = Bytes().u8({0}).filler(4).u8({9, 0, 0, 27, 0, 0}).text})},
        {".evf", evf_fixture({.version = 0})},
        {".evf", evf_fixture({.version = 1, .checksum = false})},
        {".evf", evf_fixture({.version = 2})},
        {".evf", evf_fixture({.version = 3, .codes = {1, 10, 10, 11, 11, 12, 12}})},
        {".evf", evf_fixture()},
        {".evf", evf_fixture({.converted = true, .codes = {1, 2, 10, 11, 5, 6, 12}})},
        {".mvf", mvf_fixture('5')},
        {".mvf", mvf_fixture('6')},
        {".mvf", mvf_fixture('7')},
        {".rawvf", rawvf_fixture()},
        {".txt", rawvf_fixture("no colon here\nOdd: a: b\nLives: 1\nAutoflag: Off\n")}};
}

}  // namespace mines::testing
