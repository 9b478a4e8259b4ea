#include "records/formats/files.hpp"

#include "player.hpp"

using namespace mines;
using namespace mines::testing;
using app::FileTask;

TEST_CASE("a copied code plays the same board from the same cell") {
    Player player;
    player.start();
    const Game original = player.game();
    player.perform(Command::CopyCode);
    const std::string code = player.copied_text();
    player.perform(Command::NewGame);
    player.perform(app::OpenText{" \n" + code + "\r\n"});
    CHECK(player.game().layout() == original.layout());
    CHECK(player.game().position() == original.position());
    CHECK(player.labels().has(Label::Chosen));
}

TEST_CASE("a saved game can be opened again, and a bad file changes nothing") {
    Player player;
    player.start();
    const Position position = player.game().position();
    player.name_file(FileTask::Save, player.file("{0}%s##game.mine"));
    CHECK(player.banner().headline == "Saved");

    write_file(player.file("short.mbf"), "\x09\x09");
    player.perform(app::OpenPath{player.file("short.mbf")});
    CHECK(player.banner().headline == "Cannot open short.mbf");
    CHECK(player.game().position() == position);

    player.perform(Command::NewGame);
    player.perform(app::OpenPath{player.file("{0}%s##game.mine")});
    CHECK(player.game().position() == position);
}

TEST_CASE("only a game on a board that its player could know is saved as one") {
    const bool has_seed = GENERATE(true, false);
    Player player(on_level(levels[2], has_seed ? std::optional<Seed>(3) : std::nullopt));
    player.start();
    player.name_file(FileTask::Save, player.file("game"));
    CHECK(std::get<ReplayFile>(read_file(player.file("game.rawvf"))).is_known_board == has_seed);
}

TEST_CASE("neither a held key nor a double click replaces a file") {
    const FileTask task = GENERATE(FileTask::Save, FileTask::BackUp, FileTask::ExportCsv);
    Player player;
    player.start();
    const std::filesystem::path file = player.file("precious.rawvf");
    write_file(file, "mine");
    player.name_file(task, file);
    for (const auto gap : {100ms, 660ms, 30ms, 30ms, 500ms, 500ms}) {
        player.wait(gap);
        player.perform(app::SubmitFileName{});
    }
    CHECK(read_bytes(file) == "mine");
    CHECK(player.view().files.verb == "Replace");
    player.wait(1s);
    player.perform(app::SubmitFileName{});
    CHECK(read_bytes(file) != "mine");
}

TEST_CASE("the file panel lists what suits its task, and offers recent folders") {
    Player player;
    std::filesystem::create_directories(player.file("boards") / engine::path_of("桌面"));
    for (const char* const name : {"b.mine.txt", "a.AVF", "photo.png"})
        write_file(player.file("boards") / name, "");
    player.name_file(FileTask::Open, player.file("boards"));
    std::vector<std::string> names;
    for (const app::FileEntry& entry : player.view().files.entries) names.push_back(entry.name);
    CHECK(names == std::vector<std::string>{"..", "桌面", "a.AVF", "b.mine.txt"});

    player.perform(app::PickFileEntry{2});
    player.perform(Command::OpenFile);
    CHECK(player.view().files.places.back().name == "boards");
}

TEST_CASE("tasks asked for while another runs are all done, and each failure is told") {
    Player player;
    player.start();
    player.workers.is_holding = true;
    player.perform(app::OpenPath{player.file("first.mbf")});
    player.name_file(FileTask::Save, player.file("game.mbf"));
    player.perform(app::OpenPath{player.file("last.mbf")});
    player.workers.release();
    player.wait(8ms);
    CHECK(std::filesystem::exists(player.file("game.mbf")));
    CHECK(player.banner().headline == "Cannot open last.mbf");
    player.choose("OK");
    CHECK(player.banner().headline == "Cannot open first.mbf");
}

TEST_CASE("a notice outlasts a playing replay, and a problem outlasts a quick click") {
    Player player;
    player.start();
    player.perform(app::OpenPath{player.file("missing.mbf")});
    player.click(player.covered_cell(false));
    CHECK(player.banner().headline == "Cannot open missing.mbf");
    player.wait(4s);
    player.win();
    CHECK(player.banner().tone == app::Banner::Tone::Good);

    player.perform(app::WatchGame{player.statistics().history.back()});
    REQUIRE(player.view().replay->is_playing);
    player.name_file(FileTask::Save, player.file("replay"));
    player.wait(10s);
    CHECK(player.view().board.exposure == app::Exposure::Won);
    CHECK(player.banner().headline == "Saved");
}

TEST_CASE("a file of several boards says that only the first is shown") {
    Player player;
    write_file(player.file("two.mine"), "2x2x1\n?H\nHH\n2x2x1\nHH\nH?\n");
    player.perform(app::OpenPath{player.file("two.mine")});
    CHECK(player.game().layout().has_mine(0));
    CHECK(player.banner().headline == "This is the first of 2 boards");
}

TEST_CASE("a bad file at launch gives a game and a notice") {
    const Player player({.file = "no such file.avf"});
    CHECK(player.banner().headline == "Cannot open no such file.avf");
    CHECK(player.view().board.takes_clicks);
}

TEST_CASE("a board that was slow to come does not replace a game played meanwhile") {
    Player player;
    player.workers.is_holding = true;
    player.perform(Command::Daily);
    player.start();
    const Position position = player.game().position();
    player.workers.release();
    player.wait(8ms);
    CHECK(player.game().position() == position);
    CHECK(player.banner().headline == "Not opened");
}
