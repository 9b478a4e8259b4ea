#include "player.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("every aid, and every way of seeing the mines, costs the game its record") {
    const Command aid = GENERATE(Command::Hint, Command::Odds, Command::RevealMines, Command::CopySeed,
                                 Command::CopyCode, Command::StepBot);
    CAPTURE(aid);
    Player player(on_level(levels[3]));
    player.start();
    REQUIRE(player.labels().empty());
    player.perform(aid);
    CHECK(player.labels().has(Label::Assisted));
}

TEST_CASE("the seed stays out of the view until it is asked for, or no longer matters") {
    Player player(on_level(levels[3]));
    player.perform(Command::Debug);
    CHECK_FALSE(player.view().debug.seed);
    CHECK(player.view().dashboard.spec.seed == 0);
    CHECK(player.view().board_chosen.seed == 0);

    player.perform(Command::CopySeed);
    CHECK(player.view().debug.seed == player.game().spec().seed);
    CHECK(player.copied_text() == std::to_string(player.game().spec().seed));
    player.start();
    CHECK(player.labels().has(Label::Assisted));

    player.perform(Command::NewGame);
    player.start();
    CHECK_FALSE(player.view().debug.seed);
    player.lose();
    CHECK(player.view().debug.seed == player.game().spec().seed);
    CHECK(player.labels().empty());
}

TEST_CASE("the odds do not follow the player into the next game") {
    Player player(on_level(levels[3]));
    player.start();
    player.perform(Command::Odds);
    CHECK(player.view().board.heat[player.covered_cell(true)] != app::heat::safe);
    player.perform(Command::NewGame);
    player.start();
    CHECK(player.view().board.heat.empty());
    CHECK(player.labels().empty());
}

TEST_CASE("taking the first opening back leaves that game in the history") {
    Player player(on_level(levels[3]));
    player.start();
    player.perform(Command::Undo);
    CHECK(player.game().layout().empty());
    CHECK(player.statistics().history.size() == 1);
    CHECK(player.labels().has(Label::Repeated));
}
