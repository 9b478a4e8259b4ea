#include "solver/odds/tracker.hpp"

#include <catch_adapter.hpp>
#include <cmath>

#include "rules/error.hpp"
#include "solver/odds/balance.hpp"
#include "solver/odds/forced.hpp"
#include "solver/odds/spectrum.hpp"
#include "support/big_positions.hpp"
#include "support/brute_force.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

void require_same(const Odds& kept, const Odds& fresh) {
    REQUIRE(kept.exact == fresh.exact);
    REQUIRE((kept.certainty == fresh.certainty));
    double worst = 0;
    for (std::size_t cell = 0; cell < kept.probability.size(); ++cell) {
        const double error = std::abs(kept.probability[cell] - fresh.probability[cell]);
        if (error > worst || std::isnan(error)) worst = error;
    }
    REQUIRE(worst < 1e-11);
}

// Wins by luck, opening cells anywhere, and calls `visit` after every few openings.
void play_at_random(const BoardSpec& spec, int openings, const auto& visit) {
    Random random(spec.seed);
    Game game(spec);
    game.apply({Action::Open, 0});
    while (!game.is_over()) {
        visit(game.position());
        for (int opened = 0; opened < openings && !game.is_over();) {
            const Pointer cell = random.below(spec.grid.cells());
            opened += game.apply({game.layout().has_mine(cell) ? Action::ToggleFlag : Action::Open, cell}) &&
                      game.is_open(cell);
        }
    }
}

}  // namespace

TEST_CASE("a tracker's odds are those of brute force, after every move of small games") {
    Tracker tracker;  // One for all, so that it must notice each new game.
    for (Seed seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const BoardSpec spec{.grid = {5, 3}, .mines = 1 + static_cast<int>(seed % 8), .seed = seed};
        play_at_random(spec, 1, [&](const Position& position) {
            const std::vector<Mined> layouts = all_layouts(position);
            const std::vector<int> tally = mine_tally(position, layouts);
            Odds counted;
            for (Pointer cell = 0; cell < spec.grid.cells(); ++cell) {
                counted.probability.push_back(tally[cell] / static_cast<double>(layouts.size()));
                counted.certainty.push_back(position.is_open(cell)               ? Certainty::Open
                                            : tally[cell] == 0                   ? Certainty::Safe
                                            : tally[cell] == std::ssize(layouts) ? Certainty::Mine
                                                                                 : Certainty::Uncertain);
            }
            require_same(odds_of(position, tracker), counted);
        });
    }
}

TEST_CASE("a tracker agrees with a fresh count on odds and forced guesses") {
    for (Seed seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Tracker tracker;
        const BoardSpec spec{.grid = {10, 8}, .mines = 10 + static_cast<int>(seed % 40), .seed = seed};
        play_at_random(spec, 2, [&](const Position& position) {
            const Odds fresh = odds_of(position);
            require_same(odds_of(position, tracker), fresh);
            for (auto cell = static_cast<Pointer>(seed % 3); cell < spec.grid.cells(); cell += 3)
                REQUIRE(tracker.is_forced_guess(cell) == is_forced_guess(position, fresh, cell));
        });
    }
}

TEST_CASE("a tracker agrees with a fresh count on a board with hundreds of components") {
    const int percent = GENERATE(20, 35);
    const Grid grid{1500, 5};  // Narrow, so that scattered numbers make no tangle.
    Tracker tracker;
    play_at_random(
        {.grid = grid, .mines = grid.cells() * percent / 100, .seed = 3}, 60,
        [&](const Position& position) { require_same(odds_of(position, tracker), odds_of(position)); });
}

TEST_CASE("a spectrum weighs parts as a balance does, while they come and go") {
    using namespace counting;
    const int interior = GENERATE(0, 50, 100'000);
    Random random(1);
    std::vector<std::vector<Wide>> counts(1500);
    std::vector<LayoutCounts> parts;
    int mines = interior / 3;
    for (std::vector<Wide>& own : counts) {
        for (int size = 2 + random.below(4); size > 0; --size) own.emplace_back(1 + random.below(20));
        if (own.size() == 5) own[1] = 0;
        parts.push_back({0, own});
        mines += static_cast<int>(own.size()) / 3;
    }
    Spectrum spectrum;
    REQUIRE(spectrum.tune(parts, interior, mines, {}));
    for (; parts.size() > 1400; parts.pop_back()) {
        spectrum.remove(parts.back());
        mines -= (parts.back().spread() + 1) / 3;
    }
    REQUIRE(spectrum.aim(interior, mines));
    Balance balance;
    Budget budget({});
    REQUIRE(balance.solve(parts, interior, mines, budget) == Balance::Result::Balanced);
    if (interior > 0)
        CHECK(std::abs(spectrum.interior_probability() - balance.interior_chance().probability) < 1e-11);
    for (int part = 0; part < 1400; part += 50) {
        const std::span<const Wide> weights = spectrum.weights(parts[part]);
        const std::span<const Wide> wanted = balance.weights(part);
        CHECK(std::abs(weights.back().share_of(weights[0]) / wanted.back().share_of(wanted[0]) - 1) < 1e-10);
    }
    CHECK_FALSE(spectrum.aim(interior, mines * 2));
}

TEST_CASE("a tracker recovers from being cancelled") {
    const Position position = mid_game({60, 60});
    std::stop_source stop;
    stop.request_stop();
    Tracker tracker;
    CHECK_FALSE(odds_of(position, tracker, {stop.get_token()}).exact);
    require_same(odds_of(position, tracker), odds_of(position));
}

TEST_CASE("a tracker refuses an impossible position, and goes on with the next") {
    const Position fine = position_from({"1...", "...."}, 2);
    Tracker tracker;
    for (const Picture& rows : {Picture{"13..", "...."}, Picture{"1..2", "...."}, Picture{"10..", "0..."}}) {
        require_same(odds_of(fine, tracker), odds_of(fine));
        CHECK_THROWS_AS(tracker.follow(position_from(rows, 2)), Error);
    }
}

TEST_CASE("tables that are too large to keep side by side still give exact odds and layouts") {
    // Each square is a tangle of its own, with a count that takes megabytes.
    constexpr int side = 21;
    constexpr int copies = 3;
    const Layout layout = random_layout({.grid = {side, side}, .mines = 132, .seed = 3}, 0);
    Position position{{side, (side + 1) * copies}, layout.mine_count() * copies, {}};
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        const Pointer source = cell % (side * (side + 1));
        const bool is_shown = source < side * side && source % side % 2 == 1 && source / side % 2 == 1;
        position.tiles.push_back(is_shown && !layout.has_mine(source) ? layout.value(source)
                                                                      : Position::hidden);
    }
    Tracker tracker;
    const Odds odds = odds_of(position);
    REQUIRE(odds.exact);
    require_same(odds_of(position, tracker), odds);
    Random random(1);
    const Layout drawn = sample_layout(position, {}, random).value_or(Layout{});
    REQUIRE(drawn.mine_count() == position.mines);
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (!position.is_open(cell)) continue;
        double expected = 0;
        for (const Pointer beside : position.grid.neighbours(cell)) expected += odds.probability[beside];
        REQUIRE(std::abs(expected - position.tiles[cell]) < 1e-9);
        REQUIRE(drawn.value(cell) == position.tiles[cell]);
    }
}
