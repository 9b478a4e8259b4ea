#include "player.hpp"
#include "solver/boards/no_guess.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("a first win is a best time, and a slower one is not") {
    Player player(on_level(levels[2]));
    player.start();
    player.win();
    CHECK_THAT(player.banner().text, ContainsSubstring("A new best time!"));
    player.perform(Command::NewGame);
    player.start();
    player.wait(30s);
    player.win();
    CHECK_THAT(player.banner().text, ContainsSubstring("Your best is"));
}

TEST_CASE("a game is timed by its inputs' stamps, less its pauses") {
    Player player;
    const engine::Stamp began = player.clock.stamp();
    player.app.perform(app::Touch{player.place_of(player.game().grid().centre())}, began);
    player.app.perform(Command::Suspend, began + 400);
    CHECK(player.view().board.exposure == app::Exposure::Paused);
    player.app.perform(Command::Pause, began + 5000);
    player.app.perform(app::Touch{player.place_of(player.covered_cell(true))}, began + 5123);
    CHECK(player.view().dashboard.clock == 523ms);
    CHECK(player.labels().has(Label::Paused));
}

TEST_CASE("the stopwatch survives its clock wrapping") {
    app::Stopwatch watch(100ms);
    watch.start(0xffffff00U);
    watch.stop(0x100);
    CHECK(watch.read(5000) == 612ms);
}

TEST_CASE("flag mode swaps buttons and touches over covered cells, once the game has begun") {
    Player player;
    player.perform(Command::FlagMode);
    player.start();
    REQUIRE(player.game().status() == Status::Playing);
    const Pointer mine = player.covered_cell(true);
    player.click(mine);
    CHECK(player.game().cover(mine) == Cover::Flagged);
    player.perform(app::Touch{player.place_of(mine)});
    CHECK(player.game().cover(mine) == Cover::Hidden);

    const Pointer safe = player.covered_cell(false);
    player.click(safe, Input::RightDown);
    CHECK(player.game().is_open(safe));
    const Pointer next = player.covered_cell(false);
    player.perform(app::Touch{player.place_of(next), true});
    CHECK(player.game().is_open(next));
}

TEST_CASE("the cursor starts in the middle, stops at the edges, and opens and flags") {
    Player player(on_level({"", {5, 3}, 1}, 1));
    player.perform(app::UseKey{Command::Up});
    CHECK(player.view().board.cursor == 2);
    player.perform(app::UseKey{Command::Left, true});
    player.perform(app::UseKey{Command::Flag});
    CHECK(player.game().cover(0) == Cover::Flagged);
    player.perform(app::UseKey{Command::Down});
    player.perform(app::UseKey{Command::Open});
    CHECK(player.game().first_cell() == 5);
}

TEST_CASE("undo brings back a game, however often it was restarted") {
    Player player;
    player.start();
    player.wait(5s);
    const Position position = player.game().position();
    for (int restart = GENERATE(1, 2, 5); restart > 0; --restart) player.perform(Command::NewGame);
    player.perform(Command::Undo);
    CHECK(player.game().position() == position);
    CHECK(player.labels().has(Label::Repeated));
    CHECK(player.app.session().elapsed(player.clock.stamp()) >= 5s);
}

TEST_CASE("undo does not reach past a game that was finished") {
    Player player;
    player.start();
    player.perform(Command::NewGame);
    player.start();
    player.lose();
    player.perform(Command::NewGame);
    CHECK_FALSE(player.view().can(Command::Undo));
}

TEST_CASE("a mode chosen in mid-game waits until the result has been seen") {
    Player player;
    player.start();
    player.perform(app::ChooseMode{Mode::NoGuess});
    CHECK(player.banner().headline == "Next game");
    player.lose();
    CHECK(player.banner().tone == app::Banner::Tone::Bad);
    player.perform(Command::NewGame);
    CHECK(player.game().spec().mode == Mode::NoGuess);
}

TEST_CASE("the density changes a fresh board at once, and leaves a game under way alone") {
    Player player;
    player.change([](app::Settings& settings) { settings.board.mines = 50; });
    CHECK(player.game().spec().mines == 50);
    player.start();
    player.change([](app::Settings& settings) { settings.board.mines = 60; });
    CHECK(player.game().spec().mines == 50);
    player.choose("Cancel");
    CHECK(player.app.settings().board.mines == 50);
}

TEST_CASE("when no no-guess board can be made the player is offered fewer mines, never a classic board") {
    Player player(on_level({"", {8, 8}, 62}, 1, Mode::NoGuess));
    player.start();
    CHECK(player.game().layout().empty());
    player.perform(Command::Confirm);
    CHECK(player.game().spec().mines < 62);
    CHECK(grade_of(player.game().layout(), player.game().first_cell()));
}

TEST_CASE("in fair mode a forced guess on a mine survives, even if the game is paused meanwhile") {
    Player player(on_level({"", {9, 9}, 40}, 1, Mode::Fair));
    player.start();
    REQUIRE(player.game().last_opened().size() == 1);
    const Pointer mine = player.covered_cell(true);
    player.workers.is_holding = true;
    player.click(mine);
    player.perform(Command::Pause);
    player.workers.release();
    player.wait(2s);
    CHECK(player.game().is_open(mine));
    CHECK(player.game().status() == Status::Playing);
    CHECK(player.view().dashboard.clock < 1s);
    CHECK(play_back(player.app.session().attempt().recording()).game().position() ==
          player.game().position());
}

TEST_CASE("a slow deal shows progress and can be cancelled") {
    Player player(on_level(levels[3], 1, Mode::NoGuess));
    player.workers.is_holding = true;
    player.start();
    player.wait(100ms);
    CHECK(player.banner().progress);
    player.choose("Cancel");
    player.workers.release();
    player.wait(8ms);
    CHECK(player.game().layout().empty());
}
