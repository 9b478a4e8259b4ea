#include "solver/clicks/lost_clicks.hpp"

#include <catch_adapter.hpp>

#include "solver/clicks/plan.hpp"
#include "solver/clicks/random_boards.hpp"
#include "support/pictures.hpp"
#include "support/played_games.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

using Flags = std::vector<UnpaidFlag>;
using Missed = std::vector<MissedChord>;

Recorder player_of(const Picture& rows) { return Recorder(Recording{game_from(rows).layout()}); }
LostClicks lost_in(const Recording& recording) { return lost_clicks(recording).value_or(LostClicks{}); }

const Picture ring{"...", ".*.", "..."};

// Clicks anywhere that does not lose, with wrong flags too.
Recorder careless_game(const Layout& layout, Random& random) {
    Recorder player(Recording{layout});
    while (!player.game().is_over()) {
        const Game& game = player.game();
        const Pointer cell = random.below(layout.grid().cells());
        const auto is_mine = [&](Pointer at) { return layout.has_mine(at); };
        const bool is_flagged = game.cover(cell) == Cover::Flagged;
        const Neighbours targets = game.targets({game.open_or_chord(cell), cell});
        if (!game.is_open(cell) && (is_mine(cell) != is_flagged || random.below(30) == 0)) {
            player.flag(cell);
        } else if (targets.size() > 0 && std::ranges::none_of(targets, is_mine)) {
            player.open(cell);
        }
    }
    return player;
}

}  // namespace

TEST_CASE("a flag that no chord used never paid, and taking it off costs another click") {
    Recorder player = player_of({"*.*", "*.*"});
    player.open(1).flag(0).flag(2).flag(2).open(4);
    CHECK(lost_in(player.recording()) == LostClicks{Flags{{0, 1, no_cell, 1}, {2, 2, no_cell, 2}}});
}

TEST_CASE("a flag placed to chord one cell did not pay") {
    Recorder player = player_of({"..", ".*"});
    player.open(0).open(1).flag(3).open(0);
    CHECK(lost_in(player.recording()) == LostClicks{Flags{{3, 2, 0, 1}}});
}

TEST_CASE("clicking around a flagged number misses a chord, and its flag is not blamed too") {
    Recorder player = player_of(ring);
    player.open(1).flag(4).open(0).open(2).open(3).open(5).open(6).open(7).open(8);
    CHECK(lost_in(player.recording()) ==
          LostClicks{{}, Missed{{1, 2, {0, 2, 3, 5}, {}, 3}, {3, 6, {6, 7}, {}, 1}}});
}

TEST_CASE("a chord is missed only once its mine is plain") {
    Recorder player = player_of({".....", ".*..*", "....."});
    player.open(0).open(1).open(5).open(2).open(3).open(7).open(8);
    CHECK(lost_in(player.recording()) == LostClicks{{}, Missed{{2, 4, {3, 7, 8}, {6}, 1}}});

    Recorder guesser = player_of(ring);
    guesser.open(1).open(3).open(5).open(2).open(0);
    CHECK(lost_in(guesser.recording()) == LostClicks{});
}

TEST_CASE("a lost game is blamed for a wrong flag, but not for one that might have paid") {
    Recorder player = player_of({"*..*", "...."});
    player.open(1).flag(0).flag(5).open(3);
    CHECK(lost_in(player.recording()) == LostClicks{Flags{{5, 2, no_cell, 1}}});
}

TEST_CASE("a given position and a game not begun lose no clicks") {
    const std::vector<Pointer> open{1, 0, 2, 3, 5, 6, 7, 8};
    CHECK(lost_in(set_up(game_from(ring).layout(), open, std::vector{4})) == LostClicks{});
    CHECK(lost_in(Recording{}) == LostClicks{});
}

TEST_CASE("no more clicks are called lost than the fewest would have saved") {
    Random random(1);
    int lost = 0;
    for (int board = 0; board < 400; ++board) {
        CAPTURE(board);
        const Layout layout = any_layout({7, 7}, random);
        const ClickPlan plan = plan_clicks(layout).value_or(ClickPlan{});
        REQUIRE(plan.is_proved_fewest);
        REQUIRE(lost_in(recording_of(layout, plan, Millis{1})).total() == 0);
        const Recording game = careless_game(layout, random).recording();
        REQUIRE(lost_in(game).total() <= std::ssize(game.events) - plan.clicks());
        lost += lost_in(game).total();
    }
    CHECK(lost > 400);
}
