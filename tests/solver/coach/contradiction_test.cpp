#include "solver/coach/contradiction.hpp"

#include <catch_adapter.hpp>

#include "rules/error.hpp"
#include "solver/odds/odds.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("a contradiction names only the numbers that clash, or the mine count that would fit") {
    using enum Contradiction::Kind;
    CHECK(contradiction_in(position_from({"4.", ".."}, 3))->kind == NumberTooHigh);

    const auto pair = contradiction_in(position_from({"1..1.3", "......", "......"}, 6));
    CHECK(pair->kind == NumbersClash);
    CHECK(pair->numbers == std::vector{3, 5});

    const auto count = contradiction_in(position_from({"2.3", "...", "..."}, 1));
    CHECK(count->kind == MineCount);
    CHECK(count->mines_that_fit == 3);
}

TEST_CASE("there is a contradiction in just those positions whose odds cannot be worked out") {
    Random random(12);
    for (int round = 0; round < 2000; ++round) {
        Position position{{4, 4}, 1 + random.below(8)};
        for (Pointer cell = 0; cell < 16; ++cell)
            position.tiles.push_back(random.below(4) == 0 ? static_cast<std::uint8_t>(random.below(4))
                                                          : Position::hidden);
        const std::optional<Contradiction> found = contradiction_in(position);
        CAPTURE(round);
        if (found) CHECK_THROWS_AS(odds_of(position), Error);
        if (found && found->kind != Contradiction::Kind::MineCount) continue;
        if (found) position.mines = found->mines_that_fit;
        CHECK_NOTHROW(odds_of(position));
    }
}
