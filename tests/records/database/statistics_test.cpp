#include "records/database/statistics.hpp"

#include <catch_adapter.hpp>
#include <map>
#include <numeric>

using namespace mines;
using namespace std::chrono_literals;

namespace {

// W won, L lost, A abandoned; then any of a(ssisted), p(aused), r(epeated), i(mported), f(riend's) and
// n(o-flag); then the seconds.
Statistics statistics_from(const std::vector<std::string>& games) {
    std::vector<FinishedGame> history;
    for (const std::string& text : games) {
        FinishedGame game{std::ssize(history), Timestamp(history.size() * 1s)};
        const Status unwon = text[0] == 'L' ? Status::Lost : Status::Playing;
        const std::size_t digits = text.find_first_of("0123456789");
        game.score = {text[0] == 'W' ? Status::Won : unwon,
                      Millis(std::stoi(text.substr(digits)) * 1000),
                      {60, 60},
                      {100, 15, 5},
                      text.contains('n')};
        for (const auto& [letter, label] : std::map<char, Label>{{'a', Label::Assisted},
                                                                 {'p', Label::Paused},
                                                                 {'r', Label::Repeated},
                                                                 {'i', Label::Imported},
                                                                 {'f', Label::Imported}}) {
            if (text.contains(letter)) game.labels.add(label);
        }
        game.is_users = !text.contains('f');
        if (!game.is_users) game.origin.player = "Friend";
        history.push_back(game);
    }
    return statistics_of(history);
}

std::vector<GameId> ids_of(const std::vector<FinishedGame>& games) {
    std::vector<GameId> ids(games.size());
    std::ranges::transform(games, ids.begin(), &FinishedGame::id);
    return ids;
}

}  // namespace

TEST_CASE("labelled games set no record") {
    const Statistics statistics = statistics_from({"W30", "Wa1", "Wp2", "Wr3", "L4", "W20", "W30"});
    CHECK(ids_of(statistics.best_times) == std::vector<GameId>{5, 0, 6});
    CHECK(statistics.trends.games == std::vector{0, 5, 6});
    CHECK(statistics.trends.seconds == std::vector<float>{30, 20, 30});
    CHECK(statistics.trends.bbbv_per_second == std::vector<float>{2, 3, 2});
    CHECK(statistics.trends.efficiency == std::vector<float>{0.5, 0.5, 0.5});
    CHECK(statistics.best_streak == 2);
}

TEST_CASE("only the ten best times are listed") {
    std::vector<std::string> games(30);
    for (int game = 0; game < 30; ++game) games[game] = "W" + std::to_string(1 + game * 7 % 30);
    const Statistics statistics = statistics_from(games);
    REQUIRE(statistics.best_times.size() == 10);
    CHECK(statistics.best_times.front().score.time == 1s);
    CHECK(statistics.best_times.back().score.time == 10s);
}

TEST_CASE("the win rate counts unassisted games on unknown boards") {
    CHECK(statistics_from({"W1", "Wp1", "L1", "A1", "Wa1", "La1", "Wr1", "Lr1"}).win_rate() == 0.5);
    CHECK_FALSE(statistics_from({"Wr1"}).win_rate());
}

TEST_CASE("a label neither extends a streak nor protects it") {
    CHECK(statistics_from({"W1", "Wp1", "Wa1", "Lr1", "W1"}).current_streak == 2);
    for (const char* failure : {"L1", "A1", "Lp1", "La1"}) {
        const Statistics statistics = statistics_from({"W1", "W1", failure, "W1"});
        CHECK(statistics.current_streak == 1);
        CHECK(statistics.best_streak == 2);
    }
}

TEST_CASE("the user's imported wins set records, but neither a win rate nor a streak") {
    const Statistics statistics = statistics_from({"W30", "Wi20", "Wf10", "Wir5", "Li9", "Lf9"});
    CHECK(ids_of(statistics.best_times) == std::vector<GameId>{1, 0});
    CHECK(statistics.played == 1);
    CHECK(statistics.current_streak == 1);
}

TEST_CASE("no-flag play, 3BV/s and efficiency have records of their own") {
    std::vector<FinishedGame> games = statistics_from({"W10", "Wn30", "Wn20", "Wan1", "W0"}).history;
    games[1].score.clicks = {60};
    games[2].score.board = {200, 200};
    const Statistics statistics = statistics_of(games);
    CHECK(ids_of(statistics.best_no_flag_times) == std::vector<GameId>{2, 1});
    CHECK(ids_of(statistics.best_bbbv_per_second) == std::vector<GameId>{2, 0, 1});
    CHECK(ids_of(statistics.best_efficiency) == std::vector<GameId>{2, 1, 0, 4});
}

TEST_CASE("rolling averages run over the wins that can set a record") {
    const Statistics statistics =
        statistics_from({"W50", "W10", "L1", "W20", "Wa1", "W30", "W40", "W11", "W60"});
    CHECK(statistics.averages[0] == RollingAverage{5, 32'200ms, 22'200ms});
    CHECK(statistics.averages[1] == RollingAverage{12});
}

TEST_CASE("the distribution has round bars, which one slow game does not stretch") {
    CHECK(statistics_from({"L5"}).distribution.wins.empty());
    CHECK(statistics_from({"W7"}).distribution == TimeDistribution{7s, 100ms, {1}});
    CHECK(statistics_from({"W41", "W43", "W43", "W50", "W50"}).distribution ==
          TimeDistribution{41s, 500ms, {1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2}});
    std::vector<std::string> games{"W2000000"};
    for (int game = 0; game < 100; ++game) games.push_back("W" + std::to_string(40 + game % 20));
    const TimeDistribution distribution = statistics_from(games).distribution;
    CHECK(distribution.step == 2s);
    CHECK(distribution.last_is_open);
    CHECK(std::accumulate(distribution.wins.begin(), distribution.wins.end(), 0) == 101);
}

TEST_CASE("the history sorts with ties newest first and missing figures last") {
    std::vector<FinishedGame> games = statistics_from({"W20", "L0", "Ap10", "Wf20"}).history;
    games[1].score.time = 1ms;
    games[1].score.board.bbbv_solved = 30;
    games[2].score.board.bbbv_solved = 40;
    const auto order = [&](HistoryColumn column, bool descending) {
        return sorted_history(statistics_of(games), column, descending, {.shows_instant_restarts = true});
    };
    CHECK(order(HistoryColumn::Date, false) == std::vector{0, 1, 2, 3});
    CHECK(order(HistoryColumn::Result, true) == std::vector{3, 0, 1, 2});
    CHECK(order(HistoryColumn::Time, false) == std::vector{1, 2, 3, 0});
    CHECK(order(HistoryColumn::BbbvPerSecond, false) == std::vector{3, 0, 2, 1});
    CHECK(order(HistoryColumn::BbbvPerSecond, true) == std::vector{2, 3, 0, 1});
    CHECK(order(HistoryColumn::Labels, true) == std::vector{3, 2, 1, 0});
    CHECK(order(HistoryColumn::Progress, false) == std::vector{1, 2, 3, 0});
    CHECK(order(HistoryColumn::Player, false) == std::vector{2, 1, 0, 3});
}

TEST_CASE("the history is filtered, and hides instant restarts unless asked") {
    const Statistics statistics = statistics_from({"W0", "L0", "Apa10", "Wfn20", "Lip5"});
    const auto listed = [&](const HistoryFilter& filter) {
        return sorted_history(statistics, HistoryColumn::Date, false, filter);
    };
    CHECK(listed({}) == std::vector{0, 2, 3, 4});
    CHECK(listed({.result = Status::Lost, .shows_instant_restarts = true}) == std::vector{1, 4});
    CHECK(listed({.result = Status::Playing}) == std::vector{2});
    CHECK(listed({.only_no_flag = true}) == std::vector{3});
    CHECK(listed({.only_users = true}) == std::vector{0, 2, 4});
    CHECK(listed({.player = "Friend"}) == std::vector{3});
    CHECK(listed({.player = ""}) == std::vector{4});
    CHECK(listed({.with = Labels::of({Label::Imported, Label::Paused})}) == std::vector{4});
    CHECK(listed({.without = Labels::of({Label::Imported, Label::Assisted})}) == std::vector{0});
}
