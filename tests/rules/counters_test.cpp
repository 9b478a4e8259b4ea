#include "rules/counters.hpp"

#include <catch_adapter.hpp>

#include "support/mouse_player.hpp"
#include "support/pictures.hpp"

using namespace mines;
using testing::game_from;
using testing::MousePlayer;

TEST_CASE("clicks are effective when they open something, or first flag a mine") {
    MousePlayer player({game_from({"*...*", ".....", "*...*"}).layout()});
    player.go(1).left().left().both();           // The second click and the chord do nothing.
    player.go(0).right().right().right();        // Only the first of these flags counts.
    player.go(4).right().go(3).right().right();  // A wrong flag, taken back.
    player.go(1).both();
    const Counters counters = counters_of(player.recording());
    CHECK(counters.effective == Clicks{1, 2, 1});
    CHECK(counters.wasted() == Clicks{1, 4, 1});
    CHECK(counters.correctness() == 0.4);
    CHECK(counters.throughput() == 0.5);  // The opening in the middle and the 2 on the left.
    CHECK(counters.path == Approx(16 * (1 + 4 + 1 + 2)));
}

TEST_CASE("the path is in sixteenths of a cell, and leaves out time off the board") {
    Recording recording{game_from({"*...", "...*"}).layout(), {.cell_size = 32}};
    recording.events = {{{}, Input::Motion, 0, 0},
                        {{}, Input::OpenKey, 40, 10},
                        {{}, Input::Motion, 500, -90},
                        {{}, Input::Motion, 70, 50}};
    CHECK(counters_of(recording).path == 25);
}

TEST_CASE("STNB and the estimated time scale a loss to the whole board") {
    const Score half{Status::Lost, Millis{10'000}, {.bbbv = 200, .bbbv_solved = 50}};
    CHECK(estimated_time(half) == Millis{40'000});
    CHECK(*stnb(half, {30, 16}, 99) == Approx(216.985));
    CHECK(*stnb(half, {16, 16}, 40) == Approx(80.808));
    CHECK_FALSE(stnb(half, {9, 9}, 10));
    CHECK_FALSE(stnb(Score{}, {8, 8}, 10));
    CHECK_FALSE(estimated_time(Score{}));
    CHECK_FALSE(estimated_time({Status::Lost, Millis{10'000}, {.bbbv = 1'000'000, .bbbv_solved = 1}}));
}

TEST_CASE("the live score is the full count after every event") {
    for (Seed seed = 0; seed < 60; ++seed) {
        const Recording recording = testing::random_game(seed);
        // On even seeds the first opening lays the mines, after any early flags.
        Play play = seed % 2 ? Play(recording) : Play(Game(Play(recording).game().spec()), recording.rules);
        LiveCounter counter;
        bool agrees = true;
        for (const InputEvent& event : recording.events) {
            counter.follow(play, play.feed(event));
            agrees &= play.game().layout().empty() || counter.counters().score == score_of(play);
        }
        INFO(seed);
        CHECK(agrees);
    }
}

TEST_CASE("the live counters follow mines that move") {
    Play play(game_from({"..*..", ".....", "....."}), {});
    LiveCounter counter;
    const auto press = [&](Input input, Pointer cell) {
        counter.follow(play, play.feed(event_at({5, 3}, cell, input)));
    };
    press(Input::OpenKey, 7);
    press(Input::FlagKey, 1);
    CHECK(counter.counters().effective.right == 0);
    play.lay(game_from({".*...", ".....", "....."}).layout());
    press(Input::OpenKey, 14);
    CHECK(counter.counters().effective == Clicks{2, 1, 0});
    CHECK(counter.counters().score == score_of(play));
}

TEST_CASE("taking off every flag before the start begins the first flags afresh") {
    MousePlayer player({game_from({"*..", "..*"}).layout()});
    player.go(0).right().right();
    CHECK(counters_of(player.recording()).wasted() == Clicks{});
    player.go(1).left().go(0).right().right().right();
    CHECK(counters_of(player.recording()).effective.right == 2);
}
