#include <fstream>
#include <sstream>

#include "rules/counters.hpp"
#include "support/sample_players.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

using namespace mines;
namespace fs = std::filesystem;

namespace {

const fs::path& players_folder(const fs::path& samples) {
    static const testing::ScratchFolder folder;
    if (fs::is_empty(folder.path())) testing::unpack_players(samples, folder.path());
    return folder.path();
}

// Checks each file that a folder's expected.tsv lists, against the columns that the table has.
int check_counters_in(const fs::path& folder) {
    std::ifstream table(folder / "expected.tsv");
    std::string header;
    std::getline(table, header);
    int files = 0;
    for (std::string line; std::getline(table, line); ++files) {
        std::istringstream columns(header);
        std::istringstream values(line);
        std::string column;
        std::string value;
        columns >> column;
        values >> value;
        INFO(value);
        const Recording recording = testing::recording_in(folder / value);
        const Counters counters = counters_of(recording);
        const Score& score = counters.score;
        const std::map<std::string, double> ours{
            {"time_s", static_cast<double>(time_budget(recording).sums.ms.total()) / 1000},
            {"bbbv", score.board.bbbv},
            {"bbbv_solved", score.board.bbbv_solved},
            {"left", score.clicks.left},
            {"right", score.clicks.right},
            {"double", score.clicks.chords},
            {"effective_left", counters.effective.left},
            {"effective_right", counters.effective.right},
            {"effective_double", counters.effective.chords},
            {"path", counters.path},
            {"stnb", stnb(score, recording.layout.grid(), recording.layout.mine_count()).value_or(0)}};
        while (columns >> column && values >> value) {
            INFO(column);
            if (ours.contains(column))
                CHECK(ours.at(column) ==
                      Approx(std::stod(value)).epsilon(0).margin(column == "path" ? 0.051 : 0.00051));
        }
    }
    return files;
}

// From every other Expert game, starting with the first or the second.
std::optional<LevelReport> report_on_half(const std::vector<Recording>& games, int half) {
    std::vector<Recording> chosen;
    int seen = 0;
    std::ranges::copy_if(games, std::back_inserter(chosen), [&](const Recording& game) {
        return game.layout.mine_count() == 99 && seen++ % 2 == half;
    });
    return seen < 10 ? std::nullopt : report_on(testing::sums_by_level(chosen).at(0));
}

}  // namespace

SAMPLES_TEST_CASE("the counters are those that ms-toollib finds", "") {
    CHECK(check_counters_in(samples / "files") > 30);
    CHECK(check_counters_in(players_folder(samples)) == 458);
}

SAMPLES_TEST_CASE("empty chords and pauses are counted in full", "") {
    const TimeSums chorder = time_budget(testing::recording_in(samples / "files/evf-expert-01.evf")).sums;
    CHECK((chorder.empty_chords == 107 && chorder.chords == 207));
    CHECK(time_budget(testing::recording_in(samples / "files/rmv-expert-04.rmv")).sums.pause_ms / 100 == 638);
}

SAMPLES_TEST_CASE("the bands are those that derive_bands gives with today's model", "") {
    CHECK(std::ranges::equal(testing::bands_of(testing::players_in(players_folder(samples))), known_bands()));
}

SAMPLES_TEST_CASE("two halves of a player's games give the same advice, and two players' games do not", "") {
    std::vector<std::array<LevelReport, 2>> players;
    for (const std::vector<Recording>& games : testing::players_in(players_folder(samples))) {
        if (const auto first = report_on_half(games, 0))
            players.push_back({*first, *report_on_half(games, 1)});
    }
    int same = 0;
    int listed = 0;
    int same_sprint = 0;
    int strangers_same = 0;
    int strangers_same_sprint = 0;
    for (const auto& [first, second] : players) {
        same += first.advice.at(0) == second.advice.at(0);
        listed += std::ranges::contains(second.advice, first.advice.at(0));
        same_sprint += first.sprint == second.sprint;
        for (const std::array<LevelReport, 2>& other : players) {
            if (&other[0] == &first) continue;
            strangers_same += first.advice.at(0) == other[1].advice.at(0);
            strangers_same_sprint += first.sprint == other[1].sprint;
        }
    }
    const auto count = static_cast<int>(players.size());
    const int pairs = count * (count - 1);
    WARN("Of " << count << " players, the first advice is the same for " << same << " (between players, "
               << 100 * strangers_same / pairs << "%) and among the other half's for " << listed
               << ". The sprint is the same for " << same_sprint << " ("
               << 100 * strangers_same_sprint / pairs << "%).");
    CHECK(100 * same / count >= 70);
    CHECK(100 * strangers_same / pairs <= 45);
}
