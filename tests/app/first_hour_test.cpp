#include "player.hpp"
#include "solver/boards/daily.hpp"

using namespace mines;
using namespace mines::testing;
using app::Mark;

namespace {

std::vector<Pointer> marked(const Player& player, Mark::Kind kind) {
    std::vector<Pointer> cells;
    for (const Mark& mark : player.view().board.marks.cells) {
        if (mark.kind == kind) cells.push_back(mark.cell);
    }
    return cells;
}

void win_a_game(Player& player) {
    player.perform(Command::NewGame);
    player.start();
    player.win();
}

}  // namespace

TEST_CASE("a new player starts from an opening, with tips; one who has played before keeps their settings") {
    const ScratchFolder folder;
    const WindowRequest plain{.data_dir = folder.path()};
    const bool has_played = GENERATE(false, true);
    if (has_played) {
        engine::InlineWorkers workers;
        Database(folder.path(), workers, AppClock()).set_setting("scale_percent", "100");
    }
    for (int launch = 0; launch < 2; ++launch) {
        const Player player(plain);
        CHECK(player.game().spec().first_click == (has_played ? FirstClick::Safe : FirstClick::Opening));
        CHECK(player.app.settings().is_guided == !has_played);
    }
    CHECK(Player({.board = {.seed = 1}}).game().spec().first_click == FirstClick::Safe);
}

TEST_CASE("doing just what the tips say never hits a mine, and teaches each idea in turn") {
    int taught_in_full = 0;
    for (int game = 0; game < 30; ++game) {
        Player player(WindowRequest{});
        player.start();
        std::vector<std::string> taught;
        while (player.app.settings().is_guided && !player.game().is_over()) {
            const std::string headline = player.banner().headline;
            if (std::ranges::count(taught, headline) == 0) taught.push_back(headline);
            if (headline == "Flag a mine") {
                const Pointer mine = marked(player, Mark::Kind::Outlined).at(0);
                REQUIRE(player.game().layout().has_mine(mine));
                player.click(mine, Input::RightDown);
            } else if (headline == "Find a safe cell") {
                player.click(marked(player, Mark::Kind::Safe).at(0));
            } else if (headline == "Open several at once") {
                player.click(marked(player, Mark::Kind::Clue).at(0));
            } else if (headline == "Carry on") {
                player.click(player.covered_cell(false));
            } else {
                player.perform(Command::Confirm);
            }
        }
        CHECK(player.game().status() != Status::Lost);
        taught_in_full +=
            taught == std::vector<std::string>{"Numbers count mines", "Flag a mine", "Find a safe cell",
                                               "Open several at once", "That is the whole game"};
    }
    CHECK(taught_in_full >= 10);
}

TEST_CASE("skipping the tips before the first click leaves the game unlabelled") {
    Player player(WindowRequest{});
    player.choose("Skip the tips");
    player.start();
    CHECK(player.view().board.marks.empty());
    CHECK(player.labels().empty());
}

TEST_CASE("a loss leads with how much was cleared, and its proof is one click away") {
    Player player(on_level(levels[2], 3, Mode::NoGuess));
    player.start();
    const Position before = player.game().position();
    player.lose();
    const int percent = static_cast<int>(std::lround(100 - player.game().safe_cells_left() / 2.16));
    CHECK(player.banner().headline == std::to_string(percent) + "% cleared");
    player.choose("Why?");
    CHECK(player.banner().headline == "Proof");
    CHECK_FALSE(marked(player, Mark::Kind::Clue).empty());
    CHECK(player.view().board.exposure == app::Exposure::Normal);

    player.perform(Command::Back);
    player.choose("Try again");
    CHECK(player.view().board.marks.empty());
    player.click(player.view().replay->upcoming->cell);
    CHECK(player.banner().headline == "Not quite");
    player.click(advise(before).cell);
    CHECK(player.banner().headline == "Right");
    player.choose("Back to the review");
    CHECK(player.view().replay->upcoming->fatal);
}

TEST_CASE("a win with help is congratulated, badged and counted apart") {
    Player player(on_level(levels[2]));
    for (int game = 0; game < 2; ++game) {
        player.perform(Command::NewGame);
        player.start();
        player.perform(Command::Undo);
        player.start();
        player.win();
    }
    CHECK(player.banner().text == "Well done! That makes 2 wins with help at this level.");
    CHECK(player.banner().badge->text == "With help");
    player.perform(Command::Statistics);
    CHECK(player.view().statistics.helped_wins == 2);
    CHECK(player.view().statistics.statistics->won == 0);
}

TEST_CASE("the next level is suggested after three wins, until it has been tried") {
    Player player(on_level(levels[2]));
    for (int game = 0; game < 3; ++game) {
        CHECK_THAT(player.banner().text, !ContainsSubstring("next level"));
        win_a_game(player);
    }
    player.choose("Try Expert");
    REQUIRE(player.game().grid() == levels[3].grid);
    player.start();
    player.lose();
    player.perform(app::ChooseLevel{levels[2].grid, levels[2].mines});
    win_a_game(player);
    CHECK_THAT(player.banner().text, !ContainsSubstring("next level"));
}

TEST_CASE("the daily streak counts boards cleared on their own day, and the result gives nothing away") {
    using namespace std::chrono;
    Player player;
    const sys_days first = local_date_of(player.clock.date_and_time());
    player.perform(app::PlayDay{first - days(1)});
    CHECK(player.game().spec() == daily_board(first - days(1)).spec);
    player.win();
    player.perform(Command::Daily);
    player.win();
    player.clock.passed += 24h;
    player.perform(Command::Calendar);
    CHECK(player.view().daily.streak == 1);

    player.perform(Command::Daily);
    player.lose();
    player.perform(Command::Daily);
    player.win();
    player.choose("Copy result");
    const std::string result = player.copied_text();
    CHECK_THAT(result,
               ContainsSubstring("March 2027") && ContainsSubstring("try 2  ·  no help  ·  2 days in a row"));
    CHECK_THAT(result, !ContainsSubstring("3BV"));

    player.clock.passed += 48h;
    player.perform(Command::Calendar);
    const app::DailyView daily = player.view().daily;
    CHECK(daily.streak == 0);
    CHECK(std::ranges::count(daily.days, app::DailyView::State::Cleared) == 3);
    CHECK(daily.days.back() == app::DailyView::State::ToCome);
}

TEST_CASE("there are three puzzles a day, and they are ticked off until tomorrow") {
    Player player;
    player.perform(Command::Puzzles);
    for (int puzzle = 0; puzzle < 3; ++puzzle) {
        player.click(advise(player.position_on_show()).cell);
        player.choose("Next drill");
    }
    player.perform(Command::Calendar);
    CHECK(player.view().daily.puzzles_are_done);
    player.clock.passed += 24h;
    CHECK_FALSE(player.view().daily.puzzles_are_done);
}

TEST_CASE("the course ends in a real game that needs no guess") {
    Player player;
    player.perform(app::TakeLesson{static_cast<int>(course().size()) - 1});
    CHECK(player.banner().detail == "Worked example");
    while (player.banner().headline != "Lesson done") {
        player.view().board.takes_clicks ? player.click(advise(player.position_on_show()).cell)
                                         : player.perform(Command::Confirm);
    }
    player.choose("Play it");
    CHECK(player.game().spec().mode == Mode::NoGuess);
    CHECK(player.view().board.takes_clicks);
}

TEST_CASE("an unopened board previews a density without giving its own mines away") {
    Player player(on_level(levels[3]));
    const auto mines_shown = [&] { return std::ranges::count(player.view().board.values, mine_value); };
    player.perform(Command::Settings);
    player.perform(app::HoldDensity{true, 120});
    CHECK(mines_shown() == 120);
    player.perform(app::HoldDensity{false, 120});
    CHECK(mines_shown() == 0);

    player.perform(Command::RevealMines);
    CHECK(player.view().board.is_sample);
    CHECK(mines_shown() == 120);
    player.perform(Command::RevealMines);
    player.start();
    CHECK(player.labels().empty());
}

TEST_CASE("a second try at the daily is still the daily") {
    Player player;
    player.perform(Command::Daily);
    player.lose();
    player.choose("Try again");
    player.win();
    player.perform(Command::Calendar);
    CHECK(player.view().daily.streak == 1);
}

TEST_CASE("the tips go on after a loss is undone") {
    Player player(WindowRequest{});
    player.start();
    player.lose();
    player.perform(Command::Undo);
    player.choose("Skip the tips");
    CHECK_FALSE(player.app.settings().is_guided);
}
