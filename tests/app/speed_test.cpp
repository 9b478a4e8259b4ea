#include <ranges>

#include "player.hpp"
#include "records/formats/files.hpp"

using namespace mines;
using namespace mines::testing;
using app::FileTask;
using app::Settings;

namespace {

// With a flag that no chord uses, and one long think.
void play_slowly(Player& player) {
    player.start();
    player.click(player.covered_cell(true), Input::RightDown);
    player.wait(5s);
    player.win();
}

bool has_counter(const Player& player, std::string_view label) {
    return std::ranges::contains(player.view().counters, label, &text::CounterRow::label);
}

}  // namespace

TEST_CASE("a dropped folder is imported, counts once its name is claimed, and can be taken back") {
    const ScratchFolder replays;
    {
        Player other(on_level(levels[2], {}, Mode::NoGuess));
        other.change([](Settings& settings) { settings.player_name = "玩家, \"one\""; });
        play_slowly(other);
        other.name_file(FileTask::Save, replays.path() / "game.evf");
        other.name_file(FileTask::Save, replays.path() / "game.rawvf");
    }
    write_file(replays.path() / "broken.avf", "?");

    Player player(on_level(levels[2], {}, Mode::NoGuess));
    player.perform(app::OpenPaths{{replays.path()}});
    CHECK(player.banner().headline == "1 game imported");
    REQUIRE(player.view().imports.refused.size() == 1);
    REQUIRE(player.view().imports.players.size() == 1);
    CHECK(player.statistics().best_times.empty());

    player.perform(app::ClaimName{"玩家, \"one\"", true});
    CHECK(player.statistics().best_times.size() == 1);
    const app::TakeBack take_back{player.view().imports.imports.front()};
    player.perform(take_back);
    player.perform(take_back);
    CHECK(player.statistics().history.size() == 1);
    player.choose("Take back");
    CHECK(player.statistics().history.empty());
}

TEST_CASE("a review splits the time, and a part leads to its longest moment") {
    Player player(on_level(levels[2], 3, Mode::NoGuess));
    play_slowly(player);
    player.perform(Command::Review);
    const TimeBudget* const budget = player.view().replay->budget;
    REQUIRE(budget);
    const TimeSpent longest = std::ranges::max(budget->moments, {}, &TimeSpent::length);
    player.perform(app::ShowTimePart{longest.part});
    CHECK(player.view().replay->time >= 5s);
    CHECK(player.view().board.time_heat[longest.cell] == 255);
    CHECK(player.view().board.marks.cells == std::vector<app::Mark>{{app::Mark::Kind::Clue, longest.cell}});
    player.perform(Command::Back);
    CHECK(player.view().board.time_heat.empty());
    CHECK(has_counter(player, "ZiNi"));
}

TEST_CASE("the shortest way plays beside the player's own, and wins as the replay ends") {
    Player player(on_level(levels[1], 3));
    play_slowly(player);
    player.perform(Command::Review);
    player.perform(Command::ShowPlan);
    REQUIRE(player.view().side_board);
    CHECK(std::ranges::count(player.view().side_board->picture.covers, Cover::Open) == 0);
    player.wait(10s);
    CHECK(std::ranges::count(player.view().side_board->picture.covers, Cover::Open) == 71);
    CHECK(player.view().replay->lost_clicks->unpaid_flags.size() == 1);
}

TEST_CASE("a ghost race tells the lead as it goes, and the margin at the end") {
    Player player;
    play_slowly(player);
    player.perform(Command::Review);
    player.perform(Command::Race);
    player.click(player.covered_cell(false));
    player.click(player.covered_cell(false));
    CHECK_THAT(player.banner().headline, ContainsSubstring("ahead"));
    player.win();
    CHECK_THAT(player.banner().text, ContainsSubstring("You beat the ghost by 5."));
    CHECK(player.labels().has(Label::Repeated));
    player.choose("Race again");
    CHECK(player.app.session().ghost());
}

TEST_CASE("a sprint goes from board to board with no button, and keeps the reaction time") {
    Player player;
    player.perform(app::StartSprint{Pattern::OneTwo});
    CHECK(player.view().board.exposure == app::Exposure::Paused);
    player.choose("Start");
    int boards = 0;
    for (; player.view().board.takes_clicks; ++boards) {
        player.clock.passed += 480ms;
        player.click(advise(player.position_on_show()).cell);
    }
    CHECK(boards == 12);
    CHECK(player.banner().headline == "0.50 s a board");
    player.perform(Command::Practice);
    const std::vector<app::SprintEntry> sprints = player.view().practice.sprints;
    CHECK(std::ranges::find(sprints, Pattern::OneTwo, &app::SprintEntry::pattern)->reaction == 500ms);
}

TEST_CASE("the report takes in the games played here") {
    Player player(on_level(levels[2]));
    play_slowly(player);
    player.perform(Command::Statistics);
    REQUIRE(player.view().report.levels.size() == 1);
    CHECK(player.view().report.levels.front().time() >= 5s);
}

TEST_CASE("the statistics open on a level that has games") {
    Player player(on_level(levels[2]));
    play_slowly(player);
    player.change([](Settings& settings) { settings.board = {levels[0].grid, levels[0].mines}; });
    player.perform(Command::Statistics);
    CHECK(player.view().statistics.category.mines == levels[2].mines);
}

TEST_CASE("counters in play keep 3BV back until the end, and the clock can hide") {
    Player player(on_level(levels[3]));
    CHECK(player.view().counters.empty());
    player.change([](Settings& settings) { settings.shows_counters = settings.hides_clock = true; });
    player.start();
    CHECK_FALSE(player.view().counters.empty());
    for (const text::CounterRow& row : player.view().counters)
        CHECK_THAT(row.label, !ContainsSubstring("3BV"));
    CHECK_FALSE(player.view().dashboard.clock);
    player.lose();
    CHECK(has_counter(player, "STNB"));
    CHECK(player.view().dashboard.clock);
}

TEST_CASE("3BV limits hold on their own level, and label the game") {
    Player player(on_level(levels[3]));
    player.change(
        [](Settings& settings) { settings.bbbv_limits = {levels[3].grid, levels[3].mines, 130, 140}; });
    player.start();
    const int bbbv = measure(player.game().layout()).bbbv;
    CHECK((bbbv >= 130 && bbbv <= 140));
    CHECK(player.labels().has(Label::Limited));
    CHECK(random_layout(player.game().spec(), player.game().first_cell()) == player.game().layout());
    player.lose();
    player.perform(app::ChooseLevel{levels[2].grid, levels[2].mines});
    player.start();
    CHECK(player.labels().empty());
}

TEST_CASE("an early loss restarts at once, and a late one stays to be seen") {
    Player player(on_level(levels[3]));
    player.change([](Settings& settings) { settings.restart_below_percent = 75; });
    player.start();
    player.lose();
    CHECK(player.game().status() == Status::Ready);
    CHECK(player.statistics().history.size() == 1);
    player.start();
    while (player.app.session().share_cleared() < 0.75) player.click(player.covered_cell(false));
    player.lose();
    CHECK(player.game().status() == Status::Lost);
}

TEST_CASE("a quick sprint with many misses is not mastered") {
    Player player;
    player.perform(app::StartSprint{Pattern::OneTwo});
    player.choose("Start");
    for (int board = 0; player.view().board.takes_clicks; ++board) {
        player.clock.passed += 480ms;
        const Position position = player.position_on_show();
        const Odds odds = odds_of(position);
        const auto cells = std::views::iota(0, position.grid.cells());
        const auto is_miss = [&](Pointer cell) {
            return position.tiles[cell] == Position::hidden && odds.certainty[cell] != Certainty::Safe;
        };
        player.click(board % 2 == 0 ? advise(position).cell : *std::ranges::find_if(cells, is_miss));
    }
    CHECK_THAT(player.banner().text, ContainsSubstring("Too many misses"));
    player.perform(Command::Practice);
    CHECK(std::ranges::none_of(player.view().practice.sprints, &app::SprintEntry::is_mastered));
}
