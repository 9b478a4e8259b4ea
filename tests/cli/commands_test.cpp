#include <algorithm>
#include <catch_adapter.hpp>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/program.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "rules/random.hpp"
#include "support/samples.hpp"

namespace mines::testing {
namespace {

using Json = nlohmann::json;

Json json_from(const std::string& arguments) { return Json::parse(minesweeper(arguments).out); }

// A 5x3 game: an opening, a flag, and then a provable mine.
const std::string lost_replay =
    "Player: Ann\nWidth: 5\nHeight: 3\nMines: 2\nBoard:\n*0000\n00000\n*0000\nEvents:\n"
    "0.000 lc (72 8)\n0.000 lr (72 8)\n0.500 rc (8 8)\n0.600 rr (8 8)\n1.200 lc (8 40)\n1.250 lr (8 40)\n";

}  // namespace

TEST_CASE("generate writes whole layouts with the first cell open") {
    CHECK(minesweeper("generate --size 3x2 --mines 5 --first 2,0 --count 2").out ==
          "3x2x5\n??3\n???\n\n3x2x5\n??3\n???\n\n");
    const std::vector<std::string> lines = minesweeper("generate --first-click opening").lines();
    REQUIRE(lines.size() == 18);
    CHECK(lines[0] == "16x16x28");
    CHECK(lines[9][8] == '0');
}

TEST_CASE("generate prints the same boards on any number of threads", "[threads]") {
    for (const std::string board : {"--level expert", "--level beginner --mode no-guess", "--grade medium"}) {
        const std::string command = "generate --seed 7 --count 41 " + board;
        const Outcome alone = minesweeper(command + " --threads 1");
        CHECK(std::ranges::count(alone.out, 'x') == 2 * 41);
        const Outcome together = minesweeper(command + " --threads 3");
        CHECK(together.status == 0);
        CHECK(together.out == alone.out);
        const std::string last = "generate --seed " + std::to_string(nth_seed(7, 40)) + " " + board;
        CHECK(alone.out.ends_with(minesweeper(last).out));
    }
}

TEST_CASE("generate says so when no board can be solved by logic") {
    const Outcome outcome = minesweeper("generate --size 2x2 --mines 1 --mode no-guess --count 50");
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK_FALSE(outcome.complaint().empty());
}

TEST_CASE("analyze gives the odds, the best move and a hint, without trusting flags") {
    given_file("wall.mine", "3x2x2\nHFH\n121\n");
    const Json result = json_from("analyze wall.mine --json");
    CHECK(result["file"] == "wall.mine");
    CHECK(result["probabilities"] == Json{1, 0, 1, 0, 0, 0});
    CHECK(result["solve_ms"] >= 0);
    CHECK(result["best"] == 1);
    CHECK(result["hint"]["cell"] == 1);
    CHECK_FALSE(result["hint"]["clues"].empty());
    CHECK(result["hint"]["uses_mine_count"].is_boolean());

    const std::string text = minesweeper("analyze wall.mine").out;
    CHECK_THAT(text, ContainsSubstring("   0    * [ok]    *\n   1    1    2    1\n"));
    CHECK_THAT(text, ContainsSubstring(result["hint"]["text"].get<std::string>()));
    CHECK(json_from("analyze wall.mine --json --only-probabilities").size() == 3);
}

TEST_CASE("analyze does not peek at a file's mines") {
    given_file("toss.mine", "2x2x1\n1H\nH?\n");
    const Json result = json_from("analyze --json toss.mine");
    CHECK(result["probabilities"][3].get<double>() == Approx(1.0 / 3));
    CHECK(result["hint"].is_null());
    CHECK_THAT(minesweeper("analyze toss.mine").out, ContainsSubstring("33% chance"));
}

TEST_CASE("analyze takes every board that generate pipes to it") {
    const std::string boards = minesweeper("generate --level beginner --count 3 --seed 2").out;
    const std::vector<std::string> lines = minesweeper("analyze - --json", boards).lines();
    REQUIRE(lines.size() == 3);
    for (int board = 0; board < 3; ++board) {
        const Json result = Json::parse(lines[board]);
        CHECK(result["file"] == "-");
        CHECK(result["board"] == board + 1);
        const std::string alone =
            minesweeper("generate --level beginner --seed " + std::to_string(nth_seed(2, board))).out;
        CHECK(result["probabilities"] ==
              Json::parse(minesweeper("analyze - --json", alone).out)["probabilities"]);
    }
}

TEST_CASE("a bad board is named, and does not stop the others in its file") {
    given_file("several", "2x2x1\n1H\nHH\n3x3x2\n1HH\nHHH\nHH4\n2x2x1\n1H\nHH\n");
    const Outcome outcome = minesweeper("analyze several");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.complaint(), ContainsSubstring("several #2: "));
    CHECK(outcome.out.starts_with("several #1  2x2/1"));
    CHECK_THAT(outcome.out, ContainsSubstring("\n\nseveral #3  2x2/1"));
}

TEST_CASE("replay and console read standard input too") {
    CHECK(Json::parse(minesweeper("replay --json -", lost_replay).out)["outcome"] == "lost");
    const Outcome played = minesweeper("console -", "2x2x1\n1H\nH?\n2x2x1\n?H\nHH\n");
    CHECK(played.out == " 1 @\n @>@\nmine: 1\n");
    CHECK_THAT(played.complaint(), ContainsSubstring("the first of its 2 boards"));
    CHECK_THAT(minesweeper("analyze -").complaint(), ContainsSubstring("-: the file is empty"));
}

TEST_CASE("a bad file does not stop the rest") {
    given_file("good.mine", "2x2x1\n1H\nHH\n");
    given_file("impossible.mine", "3x3x2\n1HH\nHHH\nHH4\n");
    const Outcome outcome = minesweeper("analyze good.mine impossible.mine --json good.mine");
    CHECK(outcome.status == 1);
    CHECK(outcome.lines().size() == 2);
    CHECK_THAT(outcome.complaint(), ContainsSubstring("impossible.mine: "));
}

TEST_CASE("autoplay's tally does not depend on the number of threads", "[threads]") {
    const std::string command = "autoplay --level beginner --games 60 --seed 3";
    const Json alone = json_from(command + " --json --threads 1");
    CHECK(alone["games"] == 60);
    CHECK(alone["win_rate"].get<double>() == Approx(alone["wins"].get<double>() / 60));
    CHECK(alone["interval95"][0] < alone["win_rate"]);
    CHECK(alone["interval95"][1] >= alone["win_rate"]);
    CHECK(alone["seconds"] > 0);
    const Outcome together = minesweeper(command + " --threads 3");
    CHECK_THAT(together.out, ContainsSubstring(alone["wins"].dump() + " of 60 games"));
    CHECK(together.err.empty());
}

TEST_CASE("long work shows a progress bar on a terminal", "[threads]") {
    OnTerminal terminal("autoplay --level beginner --games 1000000000 --threads 2");
    CHECK_THAT(terminal.await("%"), ContainsSubstring("Playing [---"));
}

TEST_CASE("replay scores and reviews a game") {
    given_file("lost.rawvf", lost_replay);
    Json report = json_from("replay lost.rawvf --json --review");
    CHECK(report["time_budget"]["reading"].contains("1-2"));
    for (const char* part : {"guessing", "travel", "flagging", "wasted_clicks"})
        CHECK(report["time_budget"][part].is_number());
    report.erase("time_budget");
    CHECK(report == Json::parse(R"({
        "file": "lost.rawvf", "width": 5, "height": 3, "mines": 2, "outcome": "lost", "time_s": 1.25,
        "bbbv": 2, "bbbv_solved": 1, "left": 2, "right": 1, "double": 0, "openings": 1, "islands": 1,
        "player": "Ann", "effective_left": 1, "effective_right": 1, "effective_double": 0, "path": 96,
        "stnb": null, "zini": 2, "human_zini": 2,
        "review": {"proven": 0, "forced_guesses": 0, "needless_guesses": 0, "blunders": 1}})"));

    const std::vector<std::string> table = minesweeper("replay lost.rawvf lost.rawvf").lines();
    REQUIRE(table.size() == 3);
    CHECK(table[0] ==
          "File        Board      Outcome        Time      3BV  3BV/s   IOE  Left Right Double Wasted   Path "
          "  STNB  ZiNi H.ZiNi  Player");
    CHECK(table[1] ==
          "lost.rawvf  5x3/2      lost          1.250      1/2   0.80  0.33     2     1      0      1     96 "
          "     -     2      2  Ann");
    CHECK_THAT(minesweeper("replay --review lost.rawvf").out,
               ContainsSubstring("1 blunder\n     1.250 s  0,2 "));
}

TEST_CASE("replay refuses a bare board, and the console plays a replay's board afresh") {
    given_file("board.mine", "2x2x1\n1H\nH?\n");
    CHECK_THAT(minesweeper("replay board.mine").complaint(), ContainsSubstring("not a recorded game"));
    given_file("lost.rawvf", lost_replay);
    CHECK(minesweeper("console lost.rawvf", "eaae").lines().back() == "you win!");
}

TEST_CASE("a link, a code or .mine text can stand for a file") {
    const std::string code = to_share_code({Layout::with_mines_at({2, 2}, std::vector{3}), 0});
    for (const std::string& board : {code, "https://example.org/#" + code, std::string("2x2x1\n1H\nH?")}) {
        CHECK(json_from("analyze --json " + board)["probabilities"][3].get<double>() == Approx(1.0 / 3));
        CHECK(minesweeper("console " + board, "wease").lines().back() == "you win!");
    }
    CHECK(json_from("plan --json https://example.org/a.html?b=22&m=2")["clicks"] == 3);
    CHECK(minesweeper("plan --json -", "?b=22&m=2\r\n" + code).lines().size() == 2);
    CHECK_THAT(minesweeper("plan b=22&m=22").complaint(), ContainsSubstring("characters after m="));
    // The window takes it too, and gets as far as looking for a display.
    CHECK(minesweeper(code + " --level expert").complaint().contains("brings its own board"));
}

TEST_CASE("a plan's moves win each board of a file", "[threads]") {
    const std::string boards = minesweeper("generate --level beginner --count 5 --seed 1").out;
    const std::vector<std::string> lines = minesweeper("plan - --json", boards).lines();
    REQUIRE(lines.size() == 5);
    int number = 0;
    parse_each("", boards, [&](const GameFile& file) {
        const Json plan = Json::parse(lines[number++]);
        CHECK(plan["board"] == number);
        CHECK(plan["clicks"] == plan["moves"].size());
        Game game(std::get<BoardFile>(file).start.layout);
        for (const Json& move : plan["moves"]) {
            const Action other = move[0] == "flag" ? Action::ToggleFlag : Action::Chord;
            CHECK(game.apply({move[0] == "open" ? Action::Open : other, move[1].get<Pointer>()}));
        }
        CHECK(game.status() == Status::Won);
    });
    CHECK_THAT(minesweeper("plan -", "3x2x1\nHH?\nHHH").out,
               ContainsSubstring("3x2/1: 2 clicks, the fewest possible (3BV 2, ZiNi 2)\n  open "));
    CHECK_THAT(minesweeper("plan -", "2x2x1\n1H\nHH").complaint(), ContainsSubstring("where every mine is"));
}

SAMPLES_TEST_CASE("replay prints every column of the samples' expected.tsv", "[slow]") {
    const std::filesystem::path folder = samples / "files";
    std::ifstream table(folder / "expected.tsv");
    std::string header;
    REQUIRE(std::getline(table, header));
    for (std::string name; table >> name;) {
        given_link(name, folder / name);
        const Json result = json_from("replay --json " + name);
        std::istringstream columns(header.substr(header.find('\t')));
        for (std::string column, expected; columns >> column && table >> expected;) {
            INFO(name << " " << column);
            CHECK(result.at(column) == (column == "outcome" ? Json(expected) : Json::parse(expected)));
        }
    }
}

}  // namespace mines::testing
