// What is pasted: codes, links and bare grids.
#include <fmt/core.h>

#include <catch_adapter.hpp>

#include "engine/system/files.hpp"
#include "fixtures.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

Layout pasted_layout(std::string_view text) { return std::get<BoardFile>(parse_text(text)).start.layout; }

// The rows of a bare grid, as .mine spells them.
std::string pasted_rows(std::string_view text) {
    const GameFile file = parse_text(text);
    CHECK(file.lacks_mine_count);
    const std::string mine = to_mine(std::get<Position>(file));
    return mine.substr(mine.find('\n') + 1);
}

std::string query_for(const Layout& layout) {
    const Grid grid = layout.grid();
    std::string query = fmt::format("b={:02}{:02}&m=", grid.width, grid.height);
    for (Pointer first = 0; first < grid.cells(); first += 5) {
        int digit = 0;
        for (Pointer cell = first; cell < first + 5; ++cell)
            digit = digit * 2 + (cell < grid.cells() && layout.has_mine(cell));
        query += "0123456789abcdefghijklmnopqrstuv"[digit];
    }
    return query;
}

}  // namespace

TEST_CASE("a code is read alone, in a link, among words or broken over lines") {
    const Layout layout = fixture_game().layout;
    const std::string code = to_share_code({layout, 11, Mode::Fair});
    for (const std::string& text :
         {code, "\xef\xbb\xbf \"" + code + "\"\r\n", "https://example.org/ms2-game/?a=1#" + code,
          "Try this one: " + code + " and tell me", code.substr(0, 8) + "\r\n " + code.substr(8),
          "ms1" + code.substr(4)}) {
        CAPTURE(text);
        for (const GameFile& file : {parse_text(text), parse_file(".txt", text)}) {
            CHECK(std::get<BoardFile>(file).start == set_up(layout, 11));
            CHECK(std::get<BoardFile>(file).mode == Mode::Fair);
            CHECK(!file.lacks_mine_count);
        }
    }
    CHECK_THROWS_WITH(parse_text(code.substr(0, code.size() - 1)), ContainsSubstring("incomplete"));
}

TEST_CASE("a board link is read whole or as its query") {
    for (const char* text :
         {"?b=43&m=820", "b=43&m=820\r\n", "https://example.org/#/play?b=43&m=820&x=1",
          "see <https://example.org/?tab=2&M=820&amp;B=0403>.", "[InternetShortcut]\nURL=x?b=43&m=820"}) {
        CAPTURE(text);
        CHECK(std::get<BoardFile>(parse_text(text)).start == Recording{fixture_game().layout});
    }
    CHECK(pasted_layout("?b=1&m=g" + std::string(16, '0')) == Layout::with_mines_at({9, 9}, std::vector{0}));
    CHECK(pasted_layout("?b=2&m=1" + std::string(51, '0')) ==
          Layout::with_mines_at({16, 16}, std::vector{4}));
    CHECK(pasted_layout("?b=3&m=" + std::string(95, '0') + "1") ==
          Layout::with_mines_at({30, 16}, std::vector{479}));
    for (int seed = 0; seed < 200; ++seed) {
        const Grid grid{2 + seed % 37, 2 + seed % 23};
        const Layout layout = random_layout({.grid = grid, .mines = grid.cells() / 3, .seed = Seed(seed)}, 0);
        REQUIRE(pasted_layout(query_for(layout)) == layout);
    }
}

TEST_CASE("bad links and grids are refused with the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"?b=43&m=82", "has 3 characters after m=, but this one has 2"},
        {"?b=43&m=8200", "this one has 4"},
        {"?b=43&m=8z0", "typing error"},
        {"?b=430&m=820", "b=430 is not a board size"},
        {"?b=&m=820", "not a board size"},
        {"?b=90009000&m=820", "2000"},
        {"?b=43&m=000", "mine"},
        {"1##\n1#\n", "line 2: the board is 3 cells wide"},
        {"1##\n19#\n", "line 2: \"9\" is not a cell"},
        {"12\n1\xff", "is not a cell"},
        {"Hello there,\nhow are you?", "not a board code, a board link, a position or a replay"},
        {"1234", "not a board code"},
        {"", "not a board code"}};
    for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(parse_text(text), ContainsSubstring(cause));
}

TEST_CASE("no link or code of several is dropped") {
    const std::string code = to_share_code({fixture_game().layout});
    const std::string text = "?b=22&m=g\n" + code + "\nnext:\n" + code + " ?b=22&m=8\n";
    CHECK(parse_text(text).further_boards == 3);
    std::vector<int> widths;
    parse_each("", text, [&](const GameFile& file) { widths.push_back(position_in(file).grid.width); });
    CHECK(widths == std::vector{2, 4, 4, 2});
}

TEST_CASE("pasted .mine and RAWVF are read as files are, whatever links they mention") {
    CHECK(position_in(parse_text("From ?b=43&m=820\n2x2x1\n1H\nHH\n")).grid == Grid{2, 2});
    CHECK(!parse_text("2x2x1\n1H\nHH\n").lacks_mine_count);
    CHECK(std::get<ReplayFile>(parse_text(rawvf_fixture("Skin: MS1-x\n"))).player == "Ada");
}

TEST_CASE("a bare grid is read in the symbols that people type") {
    for (const char* text :
         {"01FH\n012H", "0 1 F ?\r\n\r\n0 1 2 ?\r\n", ".1*#\n.12#", "01!.\n012.", "-1Fx\n-12x", "01x_\n012_",
          "Stuck here:\n```\n|0|1|M|h|\n|0|1|2|h|\n```", "[0, 1, f, ?],\n[0, 1, 2, ?]", "０１雷？\n０１２？",
          "0️⃣1️⃣🚩🟦\n0️⃣1️⃣2️⃣🟦", "\ufeff0\t1\tF\t■\n0\t1\t2\t■"}) {
        CAPTURE(text);
        CHECK(pasted_rows(text) == "01FH\n012H\n");
    }
    CHECK(pasted_rows("121\n...") == "121\nHHH\n");
}

TEST_CASE("a position that contradicts itself is returned, with a playable mine count") {
    CHECK(pasted_rows("80\n00") == "80\n00\n");
    CHECK(std::get<Position>(parse_text("80\n00")).mines == 1);
    CHECK(std::get<Position>(parse_text("FF\nFF")).mines == 3);
    CHECK(std::holds_alternative<Position>(parse_text("2x2x1\n8F\nHH")));
    std::string expert;
    for (int y = 0; y < 16; ++y) expert += std::string(30, '#') + '\n';
    CHECK(std::get<Position>(parse_text(expert)).mines == 99);
}

TEST_CASE("a link, a code or lines of text can stand in for a file's name") {
    const Layout layout = fixture_game().layout;
    for (const std::string& text :
         {std::string("https://example.org/a.html?b=43&m=820"), to_share_code({layout}), to_mine(layout, 11)})
        CHECK(std::get<BoardFile>(read_file(engine::path_of(text))).start.layout == layout);
    for (const char* name : {"MS1-game.avf", "missing"})
        CHECK_THROWS_WITH(read_file(name), ContainsSubstring("no such file"));
}
