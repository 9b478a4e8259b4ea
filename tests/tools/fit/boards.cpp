// The cost model against the share of random boards that need no guess.
#include <fmt/core.h>

#include "solver/boards/cost_model.hpp"
#include "solver/boards/grader.hpp"
#include "tools/fit/fit.hpp"
#include "tools/fit/least_squares.hpp"

namespace mines::fitting {
namespace {

using boards::SnagWeights;

struct Kind {
    BoardSpec spec;
    double snags = 0;  // As measured.
};

// Near the mine count at which the method changes, as only there does the estimate decide anything. Small
// sides are likelier than large ones.
BoardSpec random_kind(Random& random) {
    constexpr double longest_side = 500;
    const auto side = [&](double least) {
        return static_cast<int>(least * std::pow(longest_side / least, random.fraction()));
    };
    BoardSpec spec{.grid = {side(10), side(4)},
                   .mines = 1,
                   .grade = random.below(4) == 0 ? std::optional(Grade::Easy) : std::nullopt};
    while (boards::is_rejection_affordable(spec)) ++spec.mines;
    spec.mines = static_cast<int>(spec.mines * (0.85 + 0.2 * random.fraction()));
    return spec;
}

// Empty if no-guess boards are too rare to count.
std::optional<double> measure_snags(const BoardSpec& spec, Random& random) {
    constexpr int enough_solved = 20;
    const int most_tries = std::max(boards::tries_within(30'000'000, spec.grid), 1000);
    const Pointer first = spec.grid.centre();
    const std::vector<Pointer> zone = safe_zone(spec.grid, spec.mines, FirstClick::Opening, first);
    boards::Grader grader(spec.grid, spec.mines, first, {});
    std::vector<std::uint8_t> mined(spec.grid.cells());
    int tried = 0;
    for (int solved = 0; solved < enough_solved; ++tried) {
        if (tried == most_tries) return std::nullopt;
        scatter_mines(mined, spec.mines, zone, random);
        solved += grader.grade(mined, spec.grade.value_or(Grade::Hard)).has_value();
    }
    return std::log(static_cast<double>(tried) / enough_solved);
}

double typical_error(const std::vector<Kind>& kinds, const SnagWeights& weights) {
    double sum = 0;
    for (const Kind& kind : kinds)
        sum += std::pow(boards::expected_snags(kind.spec, weights) - kind.snags, 2);
    return std::sqrt(sum / static_cast<double>(kinds.size()));
}

}  // namespace

void fit_boards(int kinds, Seed seed) {
    Random random(seed);
    std::vector<BoardSpec> specs;
    std::vector<Kind> measured;
    for (int kind = 0; kind < kinds; ++kind) {
        const BoardSpec& spec = specs.emplace_back(random_kind(random));
        if (const std::optional<double> snags = measure_snags(spec, random))
            measured.push_back({spec, *snags});
    }

    // `inside` stays. It is too small a part of these boards to measure, and a fit can make it negative.
    const SnagWeights now;
    LeastSquares<2> terms;
    for (const Kind& kind : measured) {
        const auto term = [&](SnagWeights unit) { return boards::expected_snags(kind.spec, unit); };
        if (!kind.spec.grade)
            terms.add({{{term({0, 1, 0}), term({0, 0, 1})}, kind.snags - term({now.inside, 0, 0})}});
    }
    const auto sum = terms.solve();
    SnagWeights fitted{now.inside, sum.weights[0], sum.weights[1], 1};
    LeastSquares<1> easy;
    for (const Kind& kind : measured) {
        if (kind.spec.grade) easy.add({{{boards::expected_snags(kind.spec, fitted)}, kind.snags}});
    }
    const auto factor = easy.solve();
    fitted.easy = factor.weights[0];

    fmt::print("{} of {} kinds of board could be measured.\n\n", measured.size(), kinds);
    print_heading();
    print_weight("at_edges", now.at_edges, fitted.at_edges, sum.errors[0]);
    print_weight("across_corridor", now.across_corridor, fitted.across_corridor, sum.errors[1]);
    print_weight("easy", now.easy, fitted.easy, factor.errors[0]);
    const auto changed = std::ranges::count_if(specs, [&](const BoardSpec& spec) {
        return boards::is_rejection_affordable(spec, fitted) != boards::is_rejection_affordable(spec);
    });
    fmt::print(
        "\nThe estimate is typically off by {:.2f} snags now, and by {:.2f} as fitted.\n"
        "Adopting the fit would give every seed a new board on {} of the {} kinds.\n",
        typical_error(measured, now), typical_error(measured, fitted), changed, kinds);
}

}  // namespace mines::fitting
