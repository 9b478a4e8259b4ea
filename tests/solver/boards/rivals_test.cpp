#include "solver/boards/rivals.hpp"

#include <catch_adapter.hpp>

#include "solver/boards/no_guess.hpp"
#include "solver/odds/odds.hpp"

using namespace mines;

namespace {

std::vector<Pointer> safe_by_counting(const boards::Sweeper& sweeper, int mines) {
    const Odds odds = odds_of(sweeper.position(mines));
    std::vector<Pointer> safe;
    for (Pointer cell = 0; cell < std::ssize(odds.certainty); ++cell) {
        if (odds.certainty[cell] == Certainty::Safe) safe.push_back(cell);
    }
    return safe;
}

}  // namespace

TEST_CASE("rivals prove the cells that counting does, and no board is wrongly given up") {
    Random random(1);
    int proofs = 0;
    int long_searches = 0;
    int coin_tosses = 0;
    for (int round = 0; round < 4000; ++round) {
        const Grid grid{4 + random.below(round % 4 == 0 ? 30 : 8), 3 + random.below(12)};
        const int mines = mines_for_density(grid, 15 + 12 * random.fraction());
        const Pointer first = random.below(grid.cells());
        std::vector<std::uint8_t> mined(grid.cells());
        scatter_mines(mined, mines, safe_zone(grid, mines, FirstClick::Opening, first), random);
        CAPTURE(round);
        boards::Sweeper sweeper(grid);
        boards::Rivals rivals(sweeper);
        sweeper.start(mined, mines, first);
        coin_tosses += sweeper.has_coin_toss();
        while (!sweeper.sweep_pairs()) {
            const std::vector<Pointer> safe = safe_by_counting(sweeper, mines);
            if (rivals.prove(mines)) {
                REQUIRE(std::ranges::is_permutation(rivals.proved(), safe));
                proofs += !safe.empty();
            } else {
                ++long_searches;
            }
            if (safe.empty()) break;
            for (const Pointer cell : safe) sweeper.settle(cell);
        }
        REQUIRE(grade_of(Layout(grid, mined), first).has_value() == (sweeper.safe_cells_left() == 0));
    }
    CHECK(proofs > 300);
    CHECK(long_searches > 0);
    CHECK(coin_tosses > 300);
}

TEST_CASE("a square whose diagonals no cell can tell apart is seen before any sweep") {
    const Grid grid{6, 6};
    const auto has_coin_toss = [&](std::initializer_list<Pointer> mines) {
        std::vector<std::uint8_t> mined(grid.cells());
        for (const Pointer cell : mines) mined[cell] = 1;
        boards::Sweeper sweeper(grid);
        sweeper.start(mined, static_cast<int>(mines.size()), grid.at(5, 5));
        return sweeper.has_coin_toss();
    };
    CHECK(has_coin_toss({grid.at(1, 0), grid.at(0, 1), grid.at(2, 2)}));
    CHECK_FALSE(has_coin_toss({grid.at(1, 0), grid.at(0, 1)}));
}
