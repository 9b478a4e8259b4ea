#include "solver/pace/report.hpp"

#include <catch_adapter.hpp>

#include "text/pace.hpp"

using namespace mines;
using namespace std::chrono_literals;

namespace {

constexpr Grid expert{30, 16};
constexpr TimePart one_two = reading(Pattern::OneTwo);

Band band_with(int travel_ms, int one_two_ms) {
    Band band{expert, 99, 8, 70};
    band.ms[TimePart::Travel] = travel_ms;
    band.ms[one_two] = one_two_ms;
    return band;
}

const std::array three_bands{band_with(39'000, 1000), band_with(48'000, 2000), band_with(52'000, 3000)};

LevelSums level_with(int wins, int travel_ms, int one_two_ms) {
    TimeSums game{.games = 1, .bbbv = 150, .bbbv_solved = 150};
    game.ms[TimePart::Travel] = travel_ms;
    game.ms[one_two] = one_two_ms;
    std::vector<LevelSums> played;
    for (int win = 0; win < wins; ++win) add_game(played, expert, 99, true, game);
    return played.at(0);
}

}  // namespace

TEST_CASE("the report compares with the next clearly faster band, and leads with the widest gap") {
    const LevelReport report = report_on(level_with(12, 51'000, 6000), three_bands).value();
    CHECK(report.band == three_bands[1]);
    CHECK(report.advice == std::vector{one_two, TimePart::Travel});
    CHECK(report.sprint == Pattern::OneTwo);
    CHECK(text::summary_of(report) == "Expert: 57 s a game, over 12 wins.");
    CHECK(text::cost_of(report, one_two) == "1-2 costs you 6.0 s a game; players near 50 s spend 2.0 s.");
    CHECK(text::practice_for(one_two) == "Sprint on 1-2 until you know it by sight.");
    CHECK_THAT(text::basis_of(report), ContainsSubstring("70 wins by 8 players"));
    CHECK(report_on(level_with(1, 40'000, 1000), three_bands)->band == three_bands[0]);
}

TEST_CASE("with no faster players, the advice is the largest cost that can be avoided") {
    LevelSums other_board = level_with(1, 60'000, 6000);
    other_board.mines = 100;
    for (const LevelSums& level : {level_with(1, 20'000, 6000), other_board}) {
        const LevelReport report = report_on(level, three_bands).value();
        CHECK_FALSE(report.band);
        CHECK(report.advice == std::vector{one_two});
        CHECK(text::cost_of(report, one_two) == "1-2 costs you 6.0 s a game.");
    }
}

TEST_CASE("losses count by the 3BV that they solved, until there are five wins") {
    TimeSums losses{.games = 4, .bbbv = 600, .bbbv_solved = 300};
    losses.ms[TimePart::Travel] = 200'000;
    CHECK(report_on({expert, 99, {}, losses})->time() == 100s);
    LevelSums level = level_with(2, 50'000, 0);
    level.others = losses;
    CHECK(report_on(level)->time() == 75s);
    CHECK(report_on(level)->is_estimate);
    level.won = level_with(5, 50'000, 0).won;
    CHECK(report_on(level)->time() == 50s);
    losses.bbbv_solved = 100;
    CHECK(reports_on(std::array{LevelSums{expert, 99, {}, losses}, LevelSums{}, level}).size() == 1);
}

TEST_CASE("a game's pauses, empty chords and misclicks are told plainly") {
    TimeSums game{.chords = 207, .empty_chords = 107, .misclicks = 1, .pauses = 39, .pause_ms = 63'861};
    game.ms[TimePart::Travel] = 98'763;
    CHECK(text::remarks_on(game) ==
          std::vector<std::string>{"39 pauses of a second or more between openings make up 64 s of the 99 s.",
                                   "107 of 207 chords opened nothing.",
                                   "1 click just missed the right cell: a slip, not a misreading."});
    CHECK(text::remarks_on({}).empty());
}

TEST_CASE("the counters shown in play do not depend on the hidden mines") {
    const auto shown = [](int bbbv, int right_flags, bool keeps_secrets) {
        const Counters counters{{Status::Playing, 10s, {bbbv, bbbv / 2}, {5, 4, 3}}, {5, right_flags, 1}};
        std::string all;
        for (const text::CounterRow& row : text::counter_rows(counters, expert, 99, keeps_secrets))
            all += row.label + ": " + row.value + "\n";
        return all;
    };
    CHECK(shown(100, 4, true) == shown(200, 2, true));
    CHECK_THAT(shown(100, 4, true), ContainsSubstring("Chords: 3 (2 wasted)"));
    CHECK_THAT(shown(100, 4, false),
               ContainsSubstring("3BV: 50/100") && ContainsSubstring("Estimated time: 20.0 s"));
}
