#include "tools/fit/least_squares.hpp"

#include <catch_adapter.hpp>

#include "rules/random.hpp"

using namespace mines;
using Problem = fitting::LeastSquares<2>;

TEST_CASE("a fit finds the weights, and rows that repeat one another do not narrow its errors") {
    constexpr int samples = 4000;
    const int repeats = GENERATE(1, 5);
    Random random(1);
    Problem problem;
    for (int sample = 0; sample < samples; ++sample) {
        const double x = 2 * random.fraction() - 1;
        const double noise = random.below(2) == 0 ? -1 : 1;
        problem.add(std::vector<Problem::Row>(repeats, {{1, x}, 3 - 2 * x + noise}));
    }
    const Problem::Fit fit = problem.solve();
    CHECK(fit.errors[0] == Approx(std::sqrt(1.0 / samples)).epsilon(0.05));
    CHECK(fit.errors[1] == Approx(std::sqrt(3.0 / samples)).epsilon(0.05));
    CHECK(fit.weights[0] == Approx(3).margin(3 * fit.errors[0]));
    CHECK(fit.weights[1] == Approx(-2).margin(3 * fit.errors[1]));
}

TEST_CASE("a fit is refused if its rows cannot tell the terms apart") {
    Problem problem;
    CHECK_THROWS(problem.solve());
    problem.add({{{1, 2}, 1}, {{2, 4}, 3}});
    CHECK_THROWS(problem.solve());
}
