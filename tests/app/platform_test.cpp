// The app on a platform that is not a desktop.
#include "player.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("a board travels as a link, which opens it at launch or when pasted on a desktop") {
    Player sender(on_level(levels[1], 3), {}, {.link_start = "https://example.org/mines/#"});
    sender.start();
    sender.perform(Command::CopyCode);
    const std::string link = sender.copied_text();
    CHECK(link.starts_with("https://example.org/mines/#MS1-"));

    const Player follower({}, {}, {.link_followed = link});
    CHECK(follower.game().layout() == sender.game().layout());
    Player desktop;
    desktop.perform(app::OpenText{link + "\n"});
    CHECK(desktop.game().layout() == sender.game().layout());
}

TEST_CASE("a platform's picker replaces the file panel, and a picked backup is merged") {
    Player source;
    source.start();
    source.lose();
    source.name_file(app::FileTask::BackUp, source.file("games"));

    int picks = 0;
    Player player(on_level(levels[2], 3), {}, {.pick_files = [&](bool) { ++picks; }});
    player.perform(app::ChooseFileFor{app::FileTask::Merge});
    CHECK(picks == 1);
    CHECK(player.view().panel == app::Panel::None);
    player.perform(app::OpenPath{source.file("games.db")});
    CHECK(player.statistics().history.size() == 1);
}

TEST_CASE("a platform's longest side limits the board and keeps its density") {
    Player player(on_level(levels[1]), {}, {.longest_side = 100});
    player.change([](app::Settings& settings) { settings.board = {.grid = {1000, 50}, .mines = 10'000}; });
    CHECK(player.game().grid() == Grid{100, 50});
    CHECK(player.app.settings().board.mines == 1000);
}

TEST_CASE("a platform that cannot quit or keep records says so") {
    Player player({}, {}, {.can_quit = false, .keeping = [] { return engine::Keeping::Refused; }});
    player.perform(Command::Quit);
    CHECK_FALSE(player.app.has_quit());
    CHECK_THAT(player.view().storage_problem.value().text, ContainsSubstring("refuses"));
}

// tests/web/sharing.test.js expects the same of the browser.
TEST_CASE("a date's board is the same on every platform") {
    Player player;
    player.perform(Command::Daily);
    player.perform(Command::CopyCode);
    CHECK(player.copied_text() == "MS1-8201051CAQTM1ZF3PMVPT5030FPX64MEB6NQSF505J0R3");
}
