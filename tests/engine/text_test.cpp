#include <catch_adapter.hpp>

#include "assets/assets.hpp"
#include "engine/line_breaks.hpp"
#include "engine/typesetter.hpp"

using namespace engine;

namespace {

using Lines = std::vector<std::string_view>;

// As in a terminal: a wide character takes two columns.
Lines wrapped(std::string_view text, int columns) {
    return break_lines(text, columns, [](char32_t character) { return is_wide(character) ? 2 : 1; });
}

}  // namespace

TEST_CASE("English breaks at spaces and newlines, and only a word wider than the line is cut") {
    CHECK(wrapped("one two three", 7) == Lines{"one two", "three"});
    CHECK(wrapped("one\n\ntwo", 20) == Lines{"one", "", "two"});
    CHECK(wrapped("a /very/long/path", 6) == Lines{"a", "/very/", "long/p", "ath"});
    CHECK(wrapped("雷区", 1) == Lines{"雷", "区"});
}

TEST_CASE("Chinese breaks between any two ideographs, but keeps punctuation and numbers in place") {
    CHECK(wrapped("这个格子是雷", 8) == Lines{"这个格子", "是雷"});
    CHECK(wrapped("这格是雷。下一步", 8) == Lines{"这格是", "雷。下一", "步"});
    CHECK(wrapped("这个是（定式）", 8) == Lines{"这个是", "（定式）"});
    CHECK(wrapped("概率为12.5%的格", 10) == Lines{"概率为", "12.5%的格"});
}

TEST_CASE("bytes that are not UTF-8 read as replacement characters, one at a time") {
    std::string_view text =
        "\xe9\x9b"
        "a";
    CHECK(take_character(text) == U'\ufffd');
    CHECK(take_character(text) == U'\ufffd');
    CHECK(take_character(text) == U'a');
}

TEST_CASE("the fallback font is asked for only when a glyph needs it, and again until it comes") {
    int asked = 0;
    Typesetter typesetter({assets::regular_font, assets::medium_font,
                           [&] { return ++asked < 3 ? FontBytes{} : assets::chinese_font(); }});
    CHECK(typesetter.measure({16}, "3BV/s · 30×16 – ≥1 ≤1 Déjà…").width > 100);
    CHECK(asked == 0);
    for (int frame = 0; frame < 3; ++frame) CHECK(typesetter.measure({16}, "桌面") == Size{30, 16});
    CHECK(asked == 3);
}
