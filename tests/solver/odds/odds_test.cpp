#include "solver/odds/odds.hpp"

#include <catch_adapter.hpp>
#include <cmath>
#include <map>
#include <numeric>

#include "rules/error.hpp"
#include "solver/odds/balance.hpp"
#include "support/brute_force.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

Position small_position(Random& random) {
    const int width = 2 + random.below(7);
    const Grid grid{width, 2 + random.below(26 / width - 1)};
    return random_position(grid, 1 + random.below(grid.cells() / 2), 0.2 + 0.6 * random.fraction(), random);
}

bool agrees_with_layouts(const Position& position, const std::vector<Mined>& layouts) {
    const Odds odds = odds_of(position);
    const std::vector<int> tally = mine_tally(position, layouts);
    const int total = static_cast<int>(layouts.size());
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        Certainty expected = tally[cell] == 0 ? Certainty::Safe : Certainty::Uncertain;
        if (tally[cell] == total) expected = Certainty::Mine;
        if (position.is_open(cell)) expected = Certainty::Open;
        if (odds.certainty[cell] != expected) return false;
        if (std::abs(odds.probability[cell] - 1.0 * tally[cell] / total) > 1e-12) return false;
    }
    return odds.exact;
}

bool fits(const Layout& layout, const Position& position) {
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (position.is_open(cell) && layout.value(cell) != position.tiles[cell]) return false;
    }
    return layout.mine_count() == position.mines;
}

double expected_mines(const Odds& odds) {
    return static_cast<double>(std::accumulate(odds.probability.begin(), odds.probability.end(), 0.0L));
}

Position all_hidden(Grid grid, int mines) {
    return {grid, mines, std::vector<std::uint8_t>(grid.cells(), Position::hidden)};
}

// Copies of "1.1" in a row, each far from the next. A copy holds one mine (3 ways) or two (25 ways).
Position pairs_of_ones(int copies, int height, int mines) {
    Position position = all_hidden({5 * copies, height}, mines);
    for (int copy = 0; copy < copies; ++copy) {
        position.tiles[position.grid.at(5 * copy + 1, 1)] = 1;
        position.tiles[position.grid.at(5 * copy + 3, 1)] = 1;
    }
    return position;
}

// The chance that a copy in pairs_of_ones holds a single mine, in closed form.
double chance_of_one_mine(int copies, int interior, int mines) {
    const auto log_choose = [](int n, int k) {
        return std::lgamma(n + 1.0L) - std::lgamma(k + 1.0L) - std::lgamma(n - k + 1.0L);
    };
    std::map<int, long double> logs;
    long double largest = -1e300L;
    for (int doubles = 0; doubles <= copies; ++doubles) {
        const int left = mines - copies - doubles;
        if (left < 0 || left > interior) continue;
        logs[doubles] =
            log_choose(copies, doubles) + doubles * std::log(25.0L / 3) + log_choose(interior, left);
        largest = std::max(largest, logs[doubles]);
    }
    long double total = 0;
    long double singles = 0;
    for (const auto& [doubles, log] : logs) {
        total += std::exp(log - largest);
        singles += std::exp(log - largest) * (copies - doubles) / copies;
    }
    return static_cast<double>(singles / total);
}

// Numbers on every other row and column: nothing is settled, and all of it is one tangle.
Position lattice(int side, Random& random) {
    Position position = all_hidden({side, side}, 0);
    Mined mined(position.tiles.size());
    const auto is_number = [&](Pointer cell) { return cell % side % 2 == 1 && cell / side % 2 == 1; };
    for (Pointer cell = 0; cell < side * side; ++cell) mined[cell] = !is_number(cell) && random.below(2) == 0;
    const Layout layout(position.grid, mined);
    position.mines = layout.mine_count();
    for (Pointer cell = 0; cell < side * side; ++cell) {
        if (is_number(cell)) position.tiles[cell] = layout.value(cell);
    }
    return position;
}

}  // namespace

TEST_CASE("odds match brute force on thousands of small positions") {
    Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const Position position = small_position(random);
        INFO("round " << round);
        REQUIRE(agrees_with_layouts(position, all_layouts(position)));
    }
}

TEST_CASE("a position is refused exactly when brute force finds no layout") {
    Random random(2);
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        Position position = small_position(random);
        position.mines += random.below(5) - 2;
        if (round % 2 == 0)
            position.tiles[random.below(position.grid.cells())] = static_cast<std::uint8_t>(random.below(4));
        const std::vector<Mined> layouts = all_layouts(position);
        INFO("round " << round);
        if (layouts.empty()) {
            REQUIRE_THROWS_AS(odds_of(position), Error);
            REQUIRE_FALSE(sample_layout(position, {}, random));
            ++refused;
        } else {
            REQUIRE(agrees_with_layouts(position, layouts));
        }
    }
    CHECK(refused > 500);
}

TEST_CASE("a contradiction is named") {
    CHECK_THROWS_WITH(odds_of(position_from({"...", "..4"}, 4)), ContainsSubstring("around 2,1"));
    CHECK_THROWS_WITH(odds_of(position_from({"2...", "...2"}, 3)), ContainsSubstring("more mines than"));
    CHECK_THROWS_WITH(odds_of(position_from({"1..", "..."}, 4)), ContainsSubstring("no room"));
}

TEST_CASE("flags are not trusted") {
    const Odds odds = odds_of(position_from({"1F", ".."}, 1));
    CHECK(odds.certainty[1] == Certainty::Uncertain);
    CHECK(odds.probability[1] == Approx(1.0 / 3));
}

TEST_CASE("hundreds of components share the mines exactly, however few or many there are") {
    constexpr int copies = 400;
    const auto [height, mines] = GENERATE(table<int, int>({{3, 401},
                                                           {3, 600},
                                                           {3, 799},
                                                           {4, 402},
                                                           {4, 1000},
                                                           {4, 2798},
                                                           {50, 410},
                                                           {50, 20'000},
                                                           {50, 94'700}}));
    const Position position = pairs_of_ones(copies, height, mines);
    const Odds odds = odds_of(position);
    const Pointer shared = position.grid.at(2, 1);
    const double expected = chance_of_one_mine(copies, 5 * copies * (height - 3), mines) / 3;
    CHECK(odds.exact);
    CHECK(odds.probability[shared] == Approx(expected).epsilon(1e-10));
    CHECK(std::ranges::count(odds.certainty, Certainty::Uncertain) == position.grid.cells() - 2 * copies);
    CHECK(expected_mines(odds) == Approx(mines).epsilon(1e-11));
}

TEST_CASE("the mine count proves cells among hundreds of components") {
    const Odds fewest = odds_of(pairs_of_ones(400, 4, 400));
    CHECK(std::ranges::count(fewest.certainty, Certainty::Safe) == 400 * 10 + 2000);
    const Odds most = odds_of(pairs_of_ones(400, 4, 800 + 2000));
    CHECK(std::ranges::count(most.certainty, Certainty::Safe) == 400 * 3);
    CHECK(std::ranges::count(most.certainty, Certainty::Mine) == 2000);
}

TEST_CASE("a chance too small for a double is still not a certainty") {
    // One part holds 0 or 200 mines, among a thousand others, on a board of four million cells.
    std::vector<counting::Wide> all_or_none(201);
    all_or_none.front() = all_or_none.back() = 1;
    const std::array<counting::Wide, 2> ordinary{3, 25};
    std::vector<counting::LayoutCounts> parts(1000, {1, ordinary});
    parts[500] = {0, all_or_none};
    const int mines = GENERATE(1198, 1199, 5000);
    counting::Balance balance;
    counting::Budget budget({});
    REQUIRE(balance.solve(parts, 4'000'000, mines, budget) == counting::Balance::Result::Balanced);
    const counting::Chance chance = counting::chance_from(balance.weights(500)[200], balance.weights(500)[0]);
    CHECK(chance.probability < 1e-25);
    CHECK(chance.certainty == (mines < 1199 ? Certainty::Safe : Certainty::Uncertain));
}

TEST_CASE("parts that take mines two at a time cannot hold an odd number") {
    const std::array<counting::Wide, 3> none_or_two{1, 0, 1};
    const std::vector<counting::LayoutCounts> parts(200, {0, none_or_two});
    counting::Balance balance;
    counting::Budget budget({});
    CHECK(balance.solve(parts, 0, 201, budget) == counting::Balance::Result::NoSumFits);
    REQUIRE(balance.solve(parts, 1, 201, budget) == counting::Balance::Result::Balanced);
    CHECK(balance.interior_chance().certainty == Certainty::Mine);
}

TEST_CASE("one component can have more layouts than a double can count") {
    Random random(3);
    Position position = all_hidden({2000, 3}, 0);
    for (int x = 1; x < 1999; x += 2) position.tiles[position.grid.at(x, 1)] = 4;
    position.mines = GENERATE(2010, 2600);
    const Odds odds = odds_of(position);
    CHECK(odds.exact);
    CHECK(expected_mines(odds) == Approx(position.mines).epsilon(1e-11));
    CHECK(fits(sample_layout(position, {}, random).value_or(Layout(position.grid, Mined(6000))), position));
}

TEST_CASE("past the budget, cells are unknown unless nearby numbers prove them") {
    Random random(4);
    Position position = lattice(101, random);
    const Odds odds = odds_of(position);
    CHECK_FALSE(odds.exact);
    CHECK(std::ranges::count(odds.certainty, Certainty::Uncertain) == 0);
    CHECK(std::ranges::count(odds.certainty, Certainty::Unknown) > 5000);
    CHECK(std::ranges::contains(odds.certainty, Certainty::Safe));
    CHECK(std::ranges::all_of(odds.probability, [](double chance) { return chance >= 0 && chance <= 1; }));
    CHECK_FALSE(sample_layout(position, {}, random));
}

TEST_CASE("cancelled work claims nothing false, and finished work reports its progress") {
    const Position position = position_from({"2.2..", ".....", "....0"}, 4);
    std::stop_source stop;
    std::atomic<float> progress = 0;
    const Odds whole = odds_of(position, {stop.get_token(), &progress});
    CHECK(progress == 1);
    stop.request_stop();
    const Odds cut = odds_of(position, {stop.get_token()});
    CHECK_FALSE(cut.exact);
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell)
        CHECK((cut.certainty[cell] == Certainty::Unknown || cut.certainty[cell] == whole.certainty[cell]));
}

TEST_CASE("sampled layouts are uniform among those that keep the given cell safe") {
    Random random(5);
    double chi_square = 0;
    double freedom = 0;
    for (int round = 0; round < 150; ++round) {
        const Position position =
            round == 0 ? position_from({"1.1..1.1..1.1.", ".............."}, 6) : small_position(random);
        const std::array safe{random.below(position.grid.cells())};
        std::map<Mined, int> seen;
        for (const Mined& mined : all_layouts(position)) {
            if (!mined[safe[0]]) seen[mined] = 0;
        }
        if (seen.empty()) CHECK_FALSE(sample_layout(position, safe, random));
        if (seen.empty() || (round > 0 && seen.size() > 300)) continue;
        constexpr int each = 12;
        for (std::size_t draw = 0; draw < each * seen.size(); ++draw) {
            const Layout layout = sample_layout(position, safe, random).value_or(Layout{});
            Mined mined;
            for (const std::uint8_t value : layout.values()) mined.push_back(value == mine_value);
            ++seen.at(mined);
        }
        for (const auto& [mined, count] : seen) chi_square += 1.0 * (count - each) * (count - each) / each;
        freedom += static_cast<double>(seen.size()) - 1;
    }
    CHECK(freedom > 1000);
    CHECK(std::abs(chi_square - freedom) < 4 * std::sqrt(2 * freedom));
}

TEST_CASE("samples of a large position fit it, and follow its odds") {
    Random random(6);
    const Position position = pairs_of_ones(400, 6, 1500);
    constexpr int draws = 40;
    int shared_mines = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const Layout layout = sample_layout(position, {}, random).value_or(Layout{});
        REQUIRE_FALSE(layout.empty());
        REQUIRE(fits(layout, position));
        for (int x = 2; x < 2000; x += 5) shared_mines += layout.has_mine(position.grid.at(x, 1));
    }
    const double expected = draws * 400 * odds_of(position).probability[position.grid.at(2, 1)];
    CHECK(std::abs(shared_mines - expected) < 4 * std::sqrt(expected));
}
