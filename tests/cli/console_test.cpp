#include <algorithm>
#include <catch_adapter.hpp>

#include "cli/program.hpp"

namespace mines::testing {
namespace {

using Lines = std::vector<std::string>;

Lines console_after(const std::string& keys) {
    given_file("two.mine", "5x3x2\n?HHHH\nHHHHH\n?HHHH\n");
    return minesweeper("console two.mine", keys).lines();
}

}  // namespace

TEST_CASE("the console starts on the default board with the cursor in the centre") {
    const Lines lines = minesweeper("console").lines();
    REQUIRE(lines.size() == 17);
    CHECK(lines[8] == " @ @ @ @ @ @ @ @>@ @ @ @ @ @ @ @");
    CHECK(lines[16] == "mine: 28");
}

TEST_CASE("the cursor stops at the edges, the counter goes below zero, and other keys are ignored") {
    CHECK(console_after("wwwddddq sq\nxEW?sssq") ==
          Lines{" @ @ @ @ !", " @ @ @ @ !", " @ @ @ @>!", "mine: -1"});
}

TEST_CASE("opening spreads, and a chord wins and shows the whole board") {
    CHECK(console_after("e") == Lines{" @ 1      ", " @ 2>     ", " @ 1      ", "mine: 2"});
    CHECK(console_after("eaawqdess") == Lines{" *>1      ", " 2 2      ", " * 1      ", "you win!"});
}

TEST_CASE("a loss shows every mine") {
    CHECK(console_after("qaawe") == Lines{">* @ @ @ @", " @ @ ! @ @", " * @ @ @ @", "you lost!"});
}

TEST_CASE("a file's open cells and flags are where the console starts") {
    given_file("begun.mine", "5x3x2\r\nFHHHH\r\nHHHH0\r\n?HHHH\r\n");
    CHECK(minesweeper("console begun.mine").lines() ==
          Lines{" ! 1      ", " @ 2>     ", " @ 1      ", "mine: 1"});
}

TEST_CASE("a position without a layout cannot be played") {
    given_file("seen.mine", "2x2x1\n1H\nHH\n");
    CHECK_THAT(minesweeper("console seen.mine").complaint(), ContainsSubstring("not played"));
}

TEST_CASE("the console deals the board that generate prints, in every mode") {
    for (const std::string mode : {"classic", "no-guess", "fair"}) {
        const std::string board = " --level expert --seed 5 --mode " + mode;
        given_file("dealt.mine", minesweeper("generate" + board).out);
        const Outcome played = minesweeper("console" + board, "e");
        CHECK(played.lines().size() == 17);
        CHECK(played.out == minesweeper("console dealt.mine").out);
    }
}

TEST_CASE("fair mode forgives a forced guess that classic mode punishes") {
    given_file("toss.mine", "2x2x1\n1H\nH?\n");
    CHECK(minesweeper("console toss.mine", "e").lines().back() == "you lost!");
    CHECK(minesweeper("console toss.mine --mode fair", "e").lines().back() == "mine: 1");
}

TEST_CASE("a board larger than the terminal shows the part around the cursor") {
    OnTerminal terminal("console --size 2000x2000", 41, 13);
    const std::string screen = terminal.await("mine: ");
    CHECK(std::ranges::count(screen, '@') == 20 * 10);
    CHECK(std::ranges::count(screen, '>') == 1);
}

}  // namespace mines::testing
