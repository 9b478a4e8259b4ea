#include "solver/bot/trial.hpp"

#include <catch_adapter.hpp>
#include <cmath>

#include "support/brute_force.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// Opens a random cell in every way, and more cells after it, comparing each position with brute force.
void check_openings(bot::Trial& trial, Position position, int depth, Random& random) {
    const std::vector<Mined> layouts = all_layouts(position);
    const std::vector<int> tally = mine_tally(position, layouts);
    const auto share = [&](auto count) {
        return static_cast<double>(count) / static_cast<double>(layouts.size());
    };
    const auto check_odds = [&] {
        double worst = 0;
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell)
            worst = std::max(worst, std::abs(trial.chance(cell).probability - share(tally[cell])));
        REQUIRE(worst < 1e-12);
    };
    check_odds();
    const Pointer cell = random.below(position.grid.cells());
    if (depth == 0 || position.is_open(cell) || trial.knowledge().is_mine(cell)) return;
    const int known = counting::ring_sizes[trial.knowledge().neighbours_that_are(Certainty::Mine, cell)];
    for (int mines = 0; known + mines <= 8; ++mines) {
        position.tiles[cell] = static_cast<std::uint8_t>(known + mines);
        const double chance = trial.suppose_open(cell, mines);
        REQUIRE(chance == Approx(share(all_layouts(position).size())));
        if (chance > 0) check_openings(trial, position, depth - 1, random);
        trial.retract();
    }
    check_odds();
}

}  // namespace

TEST_CASE("nested suppositions match brute force, and leave nothing behind") {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        const Position position = random_position({7 + random.below(2), 3}, 3 + random.below(4), 0.3, random);
        counting::Knowledge knowledge(position);
        counting::Survey survey(knowledge);
        survey.take({});
        bot::Trial trial(knowledge, survey);
        trial.start({});
        INFO("round " << round);
        check_openings(trial, position, 3, random);
    }
}
