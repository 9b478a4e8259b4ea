#include <catch_adapter.hpp>

#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("opening a number shows only that number") {
    Game game = game_from({"*..", "..."});
    game.apply({Action::Open, 1});
    CHECK(picture_of(game) == Picture{"*1.", "..."});
}

TEST_CASE("a zero spreads, and flags stop it") {
    Game game = game_from({"..f..*", "..f..."});
    game.apply({Action::Open, 0});
    CHECK(picture_of(game) == Picture{"00f..*", "00f..."});
}

TEST_CASE("a spread does not chord the numbers that it passes") {
    Game game = game_from({"..F.", "....", "...*"});
    game.apply({Action::Open, 0});
    CHECK(picture_of(game) == Picture{"01F.", "012.", "001*"});
}

TEST_CASE("a chord needs exactly as many flags as its number") {
    const Picture before = GENERATE(Picture{"*..", ".1."}, Picture{"Ff.", ".1."});
    Game game = game_from(before);
    CHECK_FALSE(game.apply({Action::Chord, 4}));
    CHECK(picture_of(game) == before);
}

TEST_CASE("chording beside a misplaced flag loses, and the safe cells still open") {
    Game game = game_from({"*f.", ".1."});
    game.apply({Action::Chord, 4});
    CHECK(game.status() == Status::Lost);
    CHECK(picture_of(game) == Picture{"Xf0", "110"});
}

TEST_CASE("a zero can be chorded once the flag that stopped it is gone") {
    Game game = game_from({"0f..*", "....."});
    game.apply({Action::ToggleFlag, 1});
    CHECK(game.apply({Action::Chord, 0}));
    CHECK(game.is_open(1));
}

TEST_CASE("only opening every safe cell wins, and then moves do nothing") {
    Game game = game_from({"F1", "1."});
    CHECK(game.status() == Status::Playing);
    game.apply({Action::Open, 3});
    CHECK(game.status() == Status::Won);
    CHECK_FALSE(game.apply({Action::ToggleFlag, 0}));
}

TEST_CASE("the counter goes below zero") { CHECK(game_from({"Ff", "f."}).mines_left() == -2); }

TEST_CASE("marks cycle through flag and question mark, and a question mark opens") {
    Game game = game_from({"*.", ".."});
    game.apply({Action::CycleMark, 1});
    game.apply({Action::CycleMark, 1});
    CHECK(picture_of(game) == Picture{"*?", ".."});
    CHECK(game.flags() == 0);
    CHECK(game.apply({Action::Open, 1}));
}

TEST_CASE("a flag before the first opening lays no mines, so the opening is still safe") {
    for (Seed seed = 0; seed < 50; ++seed) {
        Game game({.grid = {3, 3}, .mines = 8, .seed = seed});
        game.apply({Action::ToggleFlag, 0});
        REQUIRE(game.layout().empty());
        game.apply({Action::Open, 5});
        REQUIRE(game.status() == Status::Won);
    }
}

TEST_CASE("the largest board opens in one click without overflowing the stack") {
    Game game(Layout::with_mines_at({max_side, max_side}, std::array{0}));
    game.apply({Action::Open, game.grid().centre()});
    CHECK(game.status() == Status::Won);
}

TEST_CASE("the cursor starts in the middle, odd heights included, and stops at the edges") {
    const Grid grid{4, 5};
    CHECK(grid.centre() == grid.at(2, 2));
    CHECK(grid.step(grid.at(3, 1), {1, 0}) == grid.at(3, 1));
    CHECK(grid.step(grid.at(0, 1), {-1, 0}) == grid.at(0, 1));
    CHECK(grid.step(grid.at(0, 4), {0, 1}) == grid.at(0, 4));
}

TEST_CASE("a cell has 8 neighbours in the middle, 5 on an edge and 3 in a corner") {
    const Grid grid{3, 3};
    CHECK(grid.neighbours(4).size() == 8);
    CHECK(grid.neighbours(5).size() == 5);
    CHECK(grid.neighbours(6).size() == 3);
}

TEST_CASE("the position hides the truth, even of a mine that was hit") {
    Game game = game_from({"*F.", ".2."});
    game.apply({Action::Open, 0});
    CHECK(game.position() == position_from({".F.", ".2."}, 2));
}
