#include "player.hpp"
#include "records/formats/files.hpp"

using namespace mines;
using namespace mines::testing;
using app::FileTask;

namespace {

// A data folder that cannot be made until the file in its way has gone.
WindowRequest blocked_in(const ScratchFolder& folder) {
    write_file(folder.path() / "in the way", "");
    WindowRequest request = on_level(levels[2], 3);
    request.data_dir = folder.path() / "in the way" / "data";
    return request;
}

}  // namespace

TEST_CASE("the next launch has the same settings and game, whatever was looked at in between") {
    const ScratchFolder folder;
    const WindowRequest plain{.data_dir = folder.path()};
    Position position;
    {
        Player first(plain);
        first.perform(app::ChooseLevel{levels[3].grid, levels[3].mines});
        first.start();
        first.click(first.covered_cell(true), Input::RightDown);
        first.change([](app::Settings& settings) { settings.theme = "high contrast"; });
        position = first.game().position();
    }
    write_file(folder.path() / "board.mine", "3x2x1\n?1H\nHHH\n");
    {
        Player looker({.file = folder.path() / "board.mine", .data_dir = folder.path()});
        looker.wait(2s);
        CHECK(looker.game().grid() == Grid{3, 2});
    }
    const Player second(plain);
    CHECK(second.game().position() == position);
    CHECK(second.view().is_on(Command::Pause));
    CHECK(second.labels().has(Label::Resumed));
    CHECK(second.app.settings().theme == "high contrast");
}

TEST_CASE("a backup merges into another history") {
    const ScratchFolder shared;
    Player first;
    first.start();
    first.lose();
    first.name_file(FileTask::BackUp, shared.path() / "games");
    CHECK(first.banner().text == "It holds 1 game.");
    Player second;
    second.name_file(FileTask::Merge, shared.path() / "games.db");
    CHECK(second.statistics().history.size() == 1);
}

TEST_CASE("quitting waits for a save, and stops for one that fails") {
    const bool is_possible = GENERATE(true, false);
    Player player;
    player.start();
    player.workers.is_holding = true;
    player.name_file(FileTask::Save, player.file(is_possible ? "game" : "no/such/folder/game"));
    player.perform(Command::Quit);
    CHECK_FALSE(player.app.has_quit());
    player.workers.release();
    player.wait(8ms);
    CHECK(player.app.has_quit() == is_possible);
}

TEST_CASE("quitting asks before it loses a game, and a double click does not answer") {
    const ScratchFolder folder;
    Player player(blocked_in(folder));
    player.start();
    player.lose();
    REQUIRE(player.view().storage_problem);
    player.perform(Command::Quit);
    player.perform(Command::Quit);
    CHECK(player.banner().headline == "1 game is not saved");
    player.choose("Quit anyway");
    CHECK_FALSE(player.app.has_quit());
    player.wait(1s);
    player.choose("Quit anyway");
    CHECK(player.app.has_quit());
}

TEST_CASE("games that could not be saved are in a backup, and are saved once the disk allows") {
    const ScratchFolder folder;
    Player player(blocked_in(folder));
    player.start();
    player.lose();
    player.name_file(FileTask::BackUp, folder.path() / "rescue");
    CHECK(player.banner().text == "It holds 1 game.");
    std::filesystem::remove(folder.path() / "in the way");
    player.wait(1100ms);
    CHECK_FALSE(player.view().storage_problem);
    CHECK(player.statistics().history.size() == 1);
}

TEST_CASE("a damaged database is recovered from the window, and kept") {
    const ScratchFolder folder;
    const std::string rubbish(8192, 'x');
    write_file(folder.path() / database_file_name, rubbish);
    WindowRequest request = on_level(levels[2], 3);
    request.data_dir = folder.path();
    Player player(request);
    player.start();
    player.lose();
    REQUIRE(player.view().storage_problem);
    player.perform(player.view().storage_problem->choices.at(0).action);
    CHECK(player.banner().headline == "Records recovered");
    CHECK_FALSE(player.view().storage_problem);
    CHECK(player.statistics().history.size() == 1);
    CHECK(std::ranges::any_of(std::filesystem::directory_iterator(folder.path()), [&](const auto& entry) {
        return entry.file_size() == rubbish.size() && read_bytes(entry.path()) == rubbish;
    }));
}

TEST_CASE("a board opened in mid-game ends that game only at its own first move") {
    const ScratchFolder folder;
    const WindowRequest plain{.data_dir = folder.path()};
    write_file(folder.path() / "board.mine", "4x2x2\n?1HH\nHHH?\n");
    const auto look = [&](Player& player) {
        player.perform(app::OpenPath{folder.path() / "board.mine"});
        player.wait(2s);
        REQUIRE(player.game().grid() == Grid{4, 2});
    };
    Position position;
    {
        Player first(plain);
        first.perform(app::ChooseLevel{levels[3].grid, levels[3].mines});
        first.start();
        position = first.game().position();
        look(first);
        first.perform(Command::Undo);
        CHECK(first.game().position() == position);
        CHECK_FALSE(first.labels().has(Label::Repeated));
        look(first);
    }
    {
        Player second(plain);
        CHECK(second.game().position() == position);
        look(second);
        second.click(2);
    }
    Player third(plain);
    CHECK(third.game().grid() == Grid{4, 2});
    third.perform(Command::NewGame);
    CHECK(third.statistics().history.size() == 1);
}
