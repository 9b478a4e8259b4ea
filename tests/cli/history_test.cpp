// The commands that take many replays: replay, import, history and report.
#include <catch_adapter.hpp>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "cli/program.hpp"
#include "records/formats/writers.hpp"
#include "support/mouse_player.hpp"
#include "support/sample_players.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace mines::testing {
namespace {

std::vector<nlohmann::json> json_lines_from(const std::string& arguments) {
    std::vector<nlohmann::json> lines;
    for (const std::string& line : minesweeper(arguments + " --json").lines())
        lines.push_back(nlohmann::json::parse(line));
    return lines;
}

// Won on the given day of January 2020, UTC, on a board of that day's own.
ReplayFile won_game(const std::string& player, int day) {
    const Layout layout = random_layout({.grid = {9, 9}, .mines = 10, .seed = Seed(day)}, 0);
    MousePlayer mouse(Recording{layout});
    for (Pointer cell = 0; cell < 81; ++cell) {
        if (!layout.has_mine(cell) && !mouse.game().is_open(cell)) mouse.wait(Millis(300)).go(cell).left();
    }
    using namespace std::chrono;
    return {.recording = mouse.recording(), .player = player, .played_at = sys_days(2020y / 1 / day)};
}

// Three of Ann's, one of them twice, one of Bo's and a broken one.
void given_games() {
    given_file("games/a.rawvf", to_rawvf(won_game("Ann", 3)));
    given_file("games/b.evf", to_evf(won_game("Ann", 1)));
    given_file("games/broken.avf", "4");
    given_file("games/more/c.rawvf", to_rawvf(won_game("Ann", 4)));
    given_file("games/more/d.evf", to_evf(won_game("Ann", 3)));
    given_file("games/more/e.rawvf", to_rawvf(won_game("Bo", 2)));
    given_file("games/notes.txt", "Not a replay.");
}

double total_of(const nlohmann::json& budget) {
    double total = 0;
    for (const nlohmann::json& part : budget) total += part.is_object() ? total_of(part) : part.get<double>();
    return total;
}

}  // namespace

TEST_CASE("replay searches folders, and keeps the order", "[threads]") {
    given_games();
    const Outcome outcome = minesweeper("replay games");
    CHECK(outcome.status == 1);
    CHECK(outcome.lines().size() == 6);
    CHECK_THAT(outcome.complaint(), ContainsSubstring("broken.avf: truncated"));

    for (int index = 0; index < 150; ++index)
        given_file("many/" + std::to_string(1000 + index) + ".evf",
                   to_evf(won_game(std::to_string(index), 1 + index % 9)));
    const auto games = json_lines_from("replay --review many");
    REQUIRE(games.size() == 150);
    for (int index = 0; index < 150; ++index) {
        CHECK(games[index]["player"] == std::to_string(index));
        CHECK(total_of(games[index]["time_budget"]) == Approx(games[index]["time_s"].get<double>()));
    }

    given_file("none/notes.txt", "Not a replay.");
    CHECK_THAT(minesweeper("replay none").complaint(), ContainsSubstring("none: there are no replays"));
}

TEST_CASE("replay --save converts one game, and spares the original") {
    given_games();
    auto original = json_lines_from("replay games/a.rawvf --save copy.EVF").at(0);
    original["file"] = "copy.EVF";
    CHECK(json_lines_from("replay copy.EVF").at(0) == original);
    CHECK(minesweeper("replay copy.EVF --save copy.mbf").status == 0);
    CHECK(json_lines_from("plan copy.mbf").at(0)["moves"] == json_lines_from("plan copy.EVF").at(0)["moves"]);

    CHECK_THAT(minesweeper("replay copy.EVF --save ./copy.EVF").complaint(),
               ContainsSubstring("the original"));
    CHECK_THAT(minesweeper("replay copy.EVF --save copy.avf").complaint(),
               ContainsSubstring("copy.avf: the name must end in"));
    CHECK(minesweeper("replay games --save all.evf").status == 2);
}

TEST_CASE("import adds each game once, and history lists them by date", "[threads]") {
    given_games();
    const Outcome first = minesweeper("import games --data-dir once --json");
    CHECK(first.out == "{\"added\":4,\"duplicates\":1,\"refused\":1}\n");
    CHECK(first.status == 1);
    CHECK_THAT(first.complaint(), ContainsSubstring("broken.avf: truncated"));
    CHECK(minesweeper("import games/more --data-dir once --json").out ==
          "{\"added\":0,\"duplicates\":3,\"refused\":0}\n");

    const auto games = json_lines_from("history --data-dir once");
    REQUIRE(games.size() == 4);
    auto expected = json_lines_from("replay games/more/e.rawvf").at(0);
    expected.erase("file");
    expected["mode"] = "classic";
    expected["labels"] = {"imported"};
    expected["finished_at"] = "2020-01-02T00:00:00.000Z";
    CHECK(games[1] == expected);
    CHECK(games[3]["finished_at"] == "2020-01-04T00:00:00.000Z");
    CHECK_THAT(minesweeper("history --data-dir once").lines().at(2), ContainsSubstring("Bo  ·  imported"));
}

TEST_CASE("report covers the given replays, or else the player's own games", "[threads]") {
    given_games();
    const auto games_reported = [] { return json_lines_from("report --data-dir own").at(0)["games"]; };
    CHECK(games_reported() == 0);
    CHECK(minesweeper("history --data-dir own --json").out.empty());
    CHECK_THAT(minesweeper("import games --data-dir own").out, ContainsSubstring("\"Ann\": 3 games\n"));
    CHECK(games_reported() == 4);
    CHECK_THAT(minesweeper("report --data-dir own").complaint(), ContainsSubstring("--me NAME"));

    CHECK_THAT(minesweeper("import --me Anne --data-dir own").complaint(),
               ContainsSubstring("no imported game is by \"Anne\""));
    CHECK_THAT(minesweeper("import --me Ann --me Bo --data-dir own").out, ContainsSubstring("1 game, yours"));
    CHECK(games_reported() == 4);
    CHECK(minesweeper("import --not-me Bo --data-dir own").out == "  \"Ann\": 3 games, yours\n");

    const auto report = json_lines_from("report games/a.rawvf games/b.evf games/more/c.rawvf").at(0);
    CHECK(json_lines_from("report --data-dir own").at(0) == report);
    CHECK(report["games"] == 3);
    CHECK(total_of(report["time_budget"]) == Approx(report["time_s"].get<double>()));
    const std::string advice = report["levels"].at(0)["practise"].at(0)["text"];
    CHECK_THAT(minesweeper("report --data-dir own").out,
               ContainsSubstring(advice.substr(0, advice.find(". "))));
}

TEST_CASE("a data folder that cannot be used is a failure, not an empty history") {
    given_games();
    given_file("bad/minesweeper.db", std::string(5000, 'x'));
    for (const std::string command : {"import games/a.rawvf", "history", "report"}) {
        const Outcome outcome = minesweeper(command + " --data-dir bad");
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
    }
}

SAMPLES_TEST_CASE("replay and history print every column of the players' expected.tsv", "[slow]") {
    const ScratchFolder scratch;
    unpack_players(samples, scratch.path());
    for (const std::filesystem::path& file : files_under(scratch.path()))
        given_file("players/" + file.lexically_relative(scratch.path()).generic_string(), read_bytes(file));
    std::map<std::string, nlohmann::json> games;
    std::multiset<nlohmann::json> scored;
    for (auto game : json_lines_from("replay players")) {
        games[std::filesystem::path(game["file"].get<std::string>()).generic_string()] = game;
        game.erase("file");
        scored.insert(game);
    }
    std::ifstream table(scratch.path() / "expected.tsv");
    std::string header;
    REQUIRE(std::getline(table, header));
    for (std::string name; table >> name;) {
        std::istringstream columns(header.substr(header.find('\t')));
        for (std::string column, expected; columns >> column && table >> expected;) {
            INFO(name << " " << column);
            const double tolerance = column == "path" ? 0.002 * std::stod(expected) : 0.001;
            CHECK(games.at("players/" + name).at(column).get<double>() ==
                  Approx(std::stod(expected)).margin(tolerance));
        }
    }

    CHECK(json_lines_from("import players --data-dir samples").at(0)["added"] == games.size());
    std::multiset<nlohmann::json> stored;
    for (auto game : json_lines_from("history --data-dir samples")) {
        for (const char* key : {"mode", "labels", "finished_at"}) game.erase(key);
        stored.insert(game);
    }
    CHECK((stored == scored));
}

}  // namespace mines::testing
