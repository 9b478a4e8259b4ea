#include <catch_adapter.hpp>
#include <map>

#include "rules/error.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/odds/odds.hpp"
#include "support/brute_force.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// Perfect play by plain recursion: how many of the layouts can be won.
class PerfectPlayer {
public:
    explicit PerfectPlayer(const Position& position) : cells_(position.grid.cells()) {
        for (const Mined& mined : all_layouts(position)) {
            all_.push_back(static_cast<int>(layouts_.size()));
            layouts_.emplace_back(position.grid, mined);
        }
    }

    int layouts() const { return static_cast<int>(all_.size()); }
    int wins() { return wins(all_); }
    int wins_by_opening(Pointer cell) { return wins_by_opening(all_, cell); }

private:
    int wins_by_opening(const std::vector<int>& set, Pointer cell) {
        std::map<int, std::vector<int>> by_number;
        for (const int index : set) by_number[layouts_[index].value(cell)].push_back(index);
        by_number.erase(mine_value);
        int total = 0;
        for (const auto& [number, part] : by_number) total += wins(part);
        return total;
    }

    int wins(const std::vector<int>& set) {
        if (const auto known = known_.find(set); known != known_.end()) return known->second;
        int best = 1;
        for (Pointer cell = 0; cell < cells_; ++cell) {
            const auto differs = [&](int index) {
                return layouts_[index].value(cell) != layouts_[set[0]].value(cell);
            };
            if (std::ranges::any_of(set, differs)) best = std::max(best, wins_by_opening(set, cell));
        }
        return known_[set] = best;
    }

    int cells_;
    std::vector<Layout> layouts_;
    std::vector<int> all_;
    std::map<std::vector<int>, int> known_;
};

// The position once every provably safe cell is open.
Position played_until_stuck(Game& game) {
    for (bool moved = true; moved;) {
        moved = false;
        const Odds odds = odds_of(game.position());
        for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
            if (odds.certainty[cell] == Certainty::Safe) moved |= game.apply({Action::Open, cell});
        }
    }
    return game.position();
}

BoardSpec level(int index, Seed seed) {
    return {.grid = levels[index].grid, .mines = levels[index].mines, .seed = seed};
}

}  // namespace

TEST_CASE("in small endgames the best move wins as often as perfect play", "[slow]") {
    Random random(1);
    int checked = 0;
    int safest_was_worse = 0;
    for (Seed seed = 0; checked < 200; ++seed) {
        Game game(BoardSpec{
            .grid = {3 + random.below(4), 3 + random.below(2)}, .mines = 3 + random.below(4), .seed = seed});
        game.apply({Action::Open, random.below(game.grid().cells())});
        const Position position = played_until_stuck(game);
        if (game.is_over()) continue;
        PerfectPlayer perfect(position);
        if (perfect.layouts() > 50) continue;
        INFO("seed " << seed);
        const Pointer best = best_move(position);
        REQUIRE_FALSE(position.is_open(best));
        REQUIRE(perfect.wins_by_opening(best) == perfect.wins());

        std::vector<double> risks = odds_of(position).probability;
        std::ranges::replace(risks, 0.0, 1.0);
        const auto safest = static_cast<Pointer>(std::ranges::min_element(risks) - risks.begin());
        safest_was_worse += perfect.wins_by_opening(safest) < perfect.wins();
        ++checked;
    }
    CHECK(safest_was_worse > 5);
}

TEST_CASE("the best move is provably safe whenever a cell is, and never a provable mine") {
    Random random(2);
    for (int round = 0; round < 1500; ++round) {
        const Grid grid{4 + random.below(10), 4 + random.below(10)};
        const Position position = random_position(grid, grid.cells() / 4, 0.4 * random.fraction(), random);
        const Odds odds = odds_of(position);
        const bool any_safe = std::ranges::contains(odds.certainty, Certainty::Safe);
        INFO("round " << round);
        REQUIRE(odds.certainty.at(best_move(position)) ==
                (any_safe ? Certainty::Safe : Certainty::Uncertain));
    }
}

TEST_CASE("the first move is a corner, or further in when an opening is promised") {
    const Position position = Game(level(3, 0)).position();
    CHECK(best_move(position) == 0);
    CHECK(best_move(position, FirstClick::Opening) == position.grid.at(3, 3));
}

TEST_CASE("a 50/50 that nothing can resolve is taken before safer guesses") {
    // The cells right of the corner pair are mines, so nothing more can be learned about it.
    const Position position = position_from({"..............",  //
                                             "14............",  //
                                             "03............",  //
                                             "02............"},
                                            10);
    const Odds odds = odds_of(position);
    REQUIRE(std::ranges::count(odds.certainty, Certainty::Safe) == 0);
    REQUIRE(odds.probability[13] < 0.2);
    CHECK(best_move(position) <= 1);
}

TEST_CASE("there is no move when only mines are left, and none in an impossible position") {
    CHECK(best_move(position_from({"1.", "11"}, 1)) == no_cell);
    CHECK_THROWS_AS(best_move(position_from({"0..", "..."}, 5)), Error);
}

TEST_CASE("there is a move on huge boards, past the budget, and after cancelling") {
    Position position{{301, 301}, 301 * 301 / 4, std::vector<std::uint8_t>(301 * 301, Position::hidden)};
    const int spacing = GENERATE(2, 5);  // One tangle, or thousands of components.
    for (int y = 1; y < 301; y += spacing) {
        for (int x = 1; x < 301; x += spacing) position.tiles[position.grid.at(x, y)] = 3;
    }
    CHECK(odds_of(position).exact == (spacing == 5));
    CHECK(position.tiles.at(best_move(position)) == Position::hidden);
    std::stop_source stop;
    stop.request_stop();
    CHECK(position.tiles.at(best_move(position, FirstClick::Safe, {stop.get_token()})) == Position::hidden);
}

TEST_CASE("a batch is its games, whatever the number of threads", "[threads]") {
    const BoardSpec spec = level(2, 7);
    std::atomic<float> progress = 0;
    const Tally tally = autoplay(spec, 200, 1, {.progress = &progress});
    CHECK(progress == 1);
    CHECK(tally.games == 200);
    CHECK(autoplay(spec, 200, 3) == tally);
    std::int64_t wins = 0;
    for (int index = 0; index < 200; ++index) wins += autoplay(level(2, nth_seed(7, index)), 1, 1).wins;
    CHECK(wins == tally.wins);
}

TEST_CASE("the bot wins every no-guess and every fair game") {
    BoardSpec spec = level(3, 8);
    spec.mode = GENERATE(Mode::NoGuess, Mode::Fair);
    CHECK(autoplay(spec, 40, 2) == Tally{40, 40});
}

TEST_CASE("the bot plays the smallest, fullest and emptiest boards") {
    CHECK(autoplay({.grid = {2, 2}, .mines = 3}, 10, 1).wins == 10);
    CHECK(autoplay({.grid = {2, 2}, .mines = 1}, 600, 1).win_rate() == Approx(1.0 / 3).margin(0.07));
    CHECK(autoplay({.grid = {30, 16}, .mines = 470}, 10, 1) == Tally{10, 0});
    CHECK(autoplay({.grid = {300, 300}, .mines = 20}, 3, 1).wins == 3);
}

TEST_CASE("a cancelled batch counts no unfinished game") {
    std::stop_source stop;
    stop.request_stop();
    CHECK(autoplay(level(3, 0), 1000, 2, {stop.get_token()}) == Tally{});
}

TEST_CASE("the interval is Wilson's") {
    CHECK(Tally{100, 50}.interval95().low == Approx(0.403832));
    CHECK(Tally{100, 50}.interval95().high == Approx(0.596168));
    CHECK(Tally{10, 0}.interval95().low == 0);
    CHECK(Tally{10, 0}.interval95().high == Approx(0.277533));
    CHECK(Tally{}.interval95().high == 1);
}

// A commit that changes this number changes how the bot plays, and says why.
TEST_CASE("the bot wins the same Expert games on every platform", "[slow]") {
    CHECK(autoplay(level(3, 1), 1000, 2).wins == 396);
}
