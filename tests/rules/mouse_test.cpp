#include <catch_adapter.hpp>

#include "rules/attempt.hpp"
#include "rules/score.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;
using enum Input;

namespace {

constexpr Pointer off_board = 99;

// Cell 5 is a 1 beside the mine at 0.
struct Table {
    explicit Table(const Picture& picture = {"*...", ".1.*", "...."}, InputRules rules = {})
        : play(game_from(picture), rules) {}

    void at(Pointer cell, std::initializer_list<Input> inputs) {
        for (const Input input : inputs) play.feed(event_at(play.game().grid(), cell, input));
    }
    Picture picture() const { return picture_of(play.game()); }
    std::vector<Pointer> pressed() const { return play.pressed_cells(); }

    Play play;
};

const Picture flagged{"F...", ".1.*", "...."};
const Picture chorded{"F11.", "111*", "001."};

}  // namespace

TEST_CASE("a flag goes down on the press") {
    Table table;
    table.at(0, {RightDown});
    CHECK(table.picture() == flagged);
}

TEST_CASE("a cell opens on the release, wherever the pointer then is") {
    Table table;
    table.at(0, {LeftDown});
    CHECK(table.pressed() == std::vector{0});
    table.at(1, {Motion});
    CHECK(table.pressed() == std::vector{1});
    table.at(1, {LeftUp});
    CHECK(table.picture() == Picture{"*1..", ".1.*", "...."});
    CHECK(table.pressed().empty());
}

TEST_CASE("every way to chord counts as one chord and nothing else") {
    const auto inputs = GENERATE(
        std::vector{LeftDown, RightDown, LeftUp, RightUp}, std::vector{LeftDown, RightDown, RightUp, LeftUp},
        std::vector{RightDown, LeftDown, LeftUp, RightUp}, std::vector{RightDown, LeftDown, RightUp, LeftUp},
        std::vector{RightDown, BothDown, RightUp, LeftUp}, std::vector{MiddleDown, MiddleUp},
        std::vector{ShiftLeftDown, LeftUp}, std::vector{OpenKey});
    Table table(flagged);
    for (const Input input : inputs) table.at(5, {input});
    CHECK(table.picture() == chorded);
    CHECK(table.play.clicks() == Clicks{0, 0, 1});
    CHECK(table.play.mouse().is_idle());
}

TEST_CASE("the 1.5 click flags, then chords without letting go") {
    Table table;
    table.at(0, {RightDown});
    table.at(5, {LeftDown});
    CHECK(table.pressed() == std::vector{1, 2, 4, 6, 8, 9, 10});
    table.at(5, {LeftUp, RightUp});
    CHECK(table.picture() == chorded);
    CHECK(table.play.clicks() == Clicks{0, 1, 1});
}

TEST_CASE("the left button, once spent on a chord, opens nothing") {
    Table table;
    table.at(5, {LeftDown, RightDown, RightUp});
    table.at(0, {LeftUp});
    CHECK(table.play.game().status() == Status::Playing);
}

TEST_CASE("a left click on a number chords only with the super click") {
    const bool super_click = GENERATE(false, true);
    Table table(flagged, {.super_click = super_click});
    table.at(5, {LeftDown, LeftUp});
    CHECK(table.picture() == (super_click ? chorded : flagged));
}

TEST_CASE("off the board a click counts and a chord does not") {
    Table table;
    table.at(off_board, {LeftDown, LeftUp, RightDown, LeftDown, LeftUp, RightUp});
    CHECK(table.play.clicks() == Clicks{1, 0, 0});
}

TEST_CASE("a cancelled press opens nothing") {
    Table table;
    table.at(0, {LeftDown, Cancel, LeftUp});
    CHECK(table.play.game().status() == Status::Playing);
}

TEST_CASE("clicks before the start count only while an early flag stands") {
    Table table({"*...", "...*", "...."});
    table.at(3, {RightDown, RightUp, RightDown, RightUp});
    CHECK(table.play.clicks() == Clicks{});
    table.at(0, {RightDown, RightUp});
    table.at(1, {LeftDown, LeftUp});
    CHECK(table.play.clicks() == Clicks{1, 1, 0});
}

TEST_CASE("the time runs from the first opening to the last move") {
    Play play(game_from({"*.", ".."}), {});
    for (const auto& [cell, at] : {std::pair{1, 500}, {2, 900}, {3, 1750}, {0, 9000}}) {
        play.feed(event_at({2, 2}, cell, OpenKey, Millis{at}));
    }
    const Score score = score_of(play);
    CHECK(score.time == Millis{1250});
    CHECK(score.bbbv_per_second() == 2.4);
    CHECK(score.efficiency() == 1.0);
}

TEST_CASE("3BV is the openings plus the lone numbers") {
    const Game game = game_from({"0..*.", "...*3", "...*.", "....."});
    CHECK(measure(game.layout(), game.covers()) ==
          BoardMeasures{.bbbv = 6, .bbbv_solved = 2, .openings = 1, .islands = 1});
}

TEST_CASE("undo takes back a fatal click, and redo makes it again") {
    Attempt attempt({.grid = {2, 2}, .mines = 1}, set_up(game_from({"*.", ".."}).layout(), std::array{3}));
    CHECK_FALSE(attempt.can_undo());
    for (const Input input : {LeftDown, LeftUp}) attempt.feed(event_at({2, 2}, 0, input));
    attempt.undo();
    CHECK(picture_of(attempt.game()) == Picture{"*.", ".1"});
    CHECK(attempt.play().mouse().is_idle());
    attempt.feed(attempt.redo_event({}).value());
    CHECK(attempt.game().status() == Status::Lost);
    CHECK_FALSE(attempt.redo_event({}));
    CHECK(play_back(attempt.recording()).game().status() == Status::Lost);
}

TEST_CASE("after undoing the first opening any cell is safe again, even in a resumed game") {
    const BoardSpec spec{.grid = {4, 4}, .mines = 14, .seed = 5};
    for (Pointer second = 0; second < 16; ++second) {
        Attempt first(spec, {});
        first.feed(event_at(spec.grid, 0, OpenKey));
        Attempt resumed(spec, first.recording());
        resumed.undo();
        resumed.feed(event_at(spec.grid, second, OpenKey));
        REQUIRE(resumed.game().status() == Status::Playing);
    }
}

TEST_CASE("the same board again starts with its first cell open") {
    Attempt attempt({.grid = {5, 5}, .mines = 15, .seed = 1}, {});
    for (const Pointer cell : {7, 8, 9}) attempt.feed(event_at({5, 5}, cell, OpenKey));
    const Game again = play_back(same_board(attempt.recording())).game();
    CHECK(again.layout() == attempt.game().layout());
    CHECK(again.is_open(7));
    CHECK_FALSE(again.is_open(8));
}
