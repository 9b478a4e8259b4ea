#include <catch_adapter.hpp>
#include <cmath>

#include "solver/odds/odds.hpp"
#include "support/sample_positions.hpp"
#include "support/samples.hpp"

using namespace mines;

SAMPLES_TEST_CASE("odds match those of other solvers on the sample positions", "") {
    for (const std::string_view set : testing::sample_sets) {
        const std::vector<testing::SamplePosition> positions = testing::sample_positions(samples, set);
        CHECK_FALSE(positions.empty());
        for (const testing::SamplePosition& sample : positions) {
            INFO(sample.path);
            const auto is_close = [](double a, double b) { return std::abs(a - b) < 1e-9; };
            CHECK(std::ranges::equal(odds_of(sample.position).probability, sample.probabilities, is_close));
        }
    }
}
