#include <catch_adapter.hpp>

#include "cli/arguments.hpp"
#include "cli/program.hpp"

namespace mines::testing {

TEST_CASE("every form has help, and there is a version") {
    for (const std::string form : {"console ", "generate ", "analyze ", "autoplay ", "replay ", ""}) {
        const Outcome help = minesweeper(form + "--help");
        CHECK(help.status == 0);
        CHECK_THAT(help.out, ContainsSubstring("Usage: minesweeper " + form));
        CHECK(help.err.empty());
    }
    CHECK(minesweeper("--version").out.starts_with("minesweeper 2."));
}

TEST_CASE("bad usage gets status 2 and one line that names the cause") {
    const std::vector<std::pair<std::string, std::string>> causes{
        {"--frobnicate", "\"--frobnicate\" is not an option"},
        {"genrate", "not \"genrate\""},
        {"--seed 1 generate", "put the command first"},
        {"--lang fr", "--lang takes en or zh-CN"},
        {"generate --lang=", "--lang"},
        {"replay a.avf --lang fr", "--lang takes en or zh-CN"},
        {"--level", "--level needs a value"},
        {"--debug=maybe", "--debug takes no value"},
        {"--level hard", "intermediate, expert, evil"},
        {"--level expert --size 9x9", "not both"},
        {"--size 9", "such as 30x16"},
        {"--size 1x9", "2 to 2000"},
        {"--size 4294967305x9", "2 to 2000"},
        {"--size 3x3 --mines 9", "1 to 8 mines"},
        {"--size 3x3 --mines -1", "1 to 8 mines"},
        {"--size 3x3 --mines 2.5", "whole number"},
        {"--size 3x3 --mines 2 --density 20", "not both"},
        {"--size 3x3 --density nan", "percentage"},
        {"--size 3x3 --density 100", "percentage"},
        {"--level expert --mines 5", "--mines needs --size"},
        {"--mode easy", "classic, no-guess or fair"},
        {"--seed -1", "--seed takes"},
        {"--seed 18446744073709551616", "--seed takes"},
        {"a.mine b.mine", "only one file"},
        {"a.mine --level expert", "--level cannot apply"},
        {"console a.mine --mode no-guess", "no-guess cannot apply"},
        {"console --json", "minesweeper console --help"},
        {"generate extra", "\"extra\""},
        {"generate --first 16,0", "0,0 to 15,15"},
        {"generate --count 0", "--count takes"},
        {"generate --mode fair --grade easy", "--mode no-guess"},
        {"autoplay --threads 0", "--threads takes"},
        {"autoplay --games 1e3", "--games takes"},
        {"analyze --json", "at least one file"},
        {"replay", "at least one file"},
    };
    for (const auto& [arguments, cause] : causes) {
        INFO(arguments);
        const Outcome outcome = minesweeper(arguments);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.complaint(), ContainsSubstring(cause));
    }
}

TEST_CASE("a bad file gets status 1 and one line that names it") {
    given_file("short.mine", "3x3x1\nHHH\n");
    for (const std::string command : {"console ", "analyze ", "replay "}) {
        for (const std::string file : {"missing.mine", "short.mine", "notes.doc"}) {
            const Outcome outcome = minesweeper(command + file);
            CHECK(outcome.status == 1);
            CHECK_THAT(outcome.complaint(), ContainsSubstring(file + ": "));
        }
    }
}

TEST_CASE("a file's name cannot break the line or command the terminal") {
    const std::string complaint = minesweeper("analyze a\n\x1b[2Jb.mine").complaint();
    CHECK_THAT(complaint, ContainsSubstring("b.mine"));
    CHECK(!complaint.contains('\x1b'));
}

TEST_CASE("output that cannot be written is a failure") {
    const Outcome outcome = minesweeper_on_full_disk("generate --count 100000 --threads 2");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.complaint(), ContainsSubstring("cannot write"));
}

TEST_CASE("the window is told only what was asked for") {
    const auto window = [](const std::vector<std::string>& arguments) {
        return std::get<WindowRequest>(cli::parse_arguments(arguments));
    };
    const WindowRequest plain = window({});
    CHECK_FALSE((plain.file || plain.data_dir || plain.fullscreen || plain.debug));
    CHECK_FALSE((plain.board.grid || plain.board.mines || plain.board.mode || plain.board.seed));

    const WindowRequest full = window({"--size=30X30", "--mode", "Fair", "--first-click", "opening", "--seed",
                                       "010", "--fullscreen", "--debug", "--data-dir", "my games"});
    CHECK(full.board.grid == Grid{30, 30});
    CHECK(full.board.mines == 100);
    CHECK(full.board.mode == Mode::Fair);
    CHECK(full.board.first_click == FirstClick::Opening);
    CHECK(full.board.seed == Seed{10});
    CHECK((full.fullscreen && full.debug && full.data_dir == "my games"));

    CHECK(window({"--size", "10x10", "--density", "12.6%"}).board.mines == 13);
    CHECK(window({"--level", "evil"}).board.mines == 130);
    CHECK(window({"--", "-odd.mine"}).file == "-odd.mine");
    CHECK(window({"[a,b.c]"}).file == "[a,b.c]");
    CHECK(window({"-"}).file == "-");
    CHECK_FALSE(plain.language);
    CHECK(window({"--lang", "zh-CN"}).language == text::Language::Chinese);
    CHECK(window({"--lang=en"}).language == text::Language::English);
}

TEST_CASE("what a board choice leaves out comes from the settings, or beside a seed from the defaults") {
    const BoardSpec usual{.grid = {9, 9}, .mines = 10, .first_click = FirstClick::Opening, .seed = 3};
    CHECK(BoardChoice{}.applied_to(usual) == usual);
    CHECK(
        BoardChoice{.mode = Mode::Fair}.applied_to(usual) ==
        BoardSpec{
            .grid = {9, 9}, .mines = 10, .mode = Mode::Fair, .first_click = FirstClick::Opening, .seed = 3});
    CHECK(BoardChoice{.mode = Mode::Fair, .seed = 7}.applied_to(usual) ==
          BoardSpec{.mode = Mode::Fair, .seed = 7});
}

TEST_CASE("--lang changes the words, but not JSON, files or the console's board") {
    const std::string command = "autoplay --level expert --games 1 --seed 1";
    CHECK_THAT(minesweeper(command + " --lang zh-CN").out, ContainsSubstring("高级"));
    CHECK_THAT(minesweeper(command).out, ContainsSubstring("Board  expert 30x16/99, classic mode, seed 1"));
    given_file("game.rawvf", "Width: 2\nHeight: 2\nBoard:\n*0\n00\n0 lc (8 8)\n0 lr (8 8)\n");
    for (const std::string same : {"generate --seed 1", "console --seed 1", "replay game.rawvf --json"}) {
        const Outcome chinese = minesweeper(same + " --lang=zh-CN", "e");
        CHECK(chinese.status == 0);
        CHECK(chinese.out == minesweeper(same, "e").out);
    }
}

}  // namespace mines::testing
