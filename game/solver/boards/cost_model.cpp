#include "solver/boards/cost_model.hpp"

#include <bit>
#include <numbers>

namespace mines::boards {

double expected_snags(const BoardSpec& spec, const SnagWeights& weights) {
    const auto [narrow, wide] = std::minmax(spec.grid.width, spec.grid.height);
    const double density = static_cast<double>(spec.mines) / spec.grid.cells();
    const double squared = density * density;
    const double inside = weights.inside * spec.grid.cells() * squared * squared * squared;
    const double at_edges = weights.at_edges * (narrow + wide) * squared * squared * density;
    const double across_corridor = weights.across_corridor * (wide - narrow) * squared / (narrow * narrow);
    return (inside + at_edges + across_corridor) * (spec.grade == Grade::Easy ? weights.easy : 1);
}

int tries_within(int cells, Grid grid) {
    constexpr int overhead = 100;  // Of one try, in cells.
    return cells / (grid.cells() + overhead);
}

bool is_rejection_affordable(const BoardSpec& spec, const SnagWeights& weights) {
    constexpr int affordable_cells = 100'000;
    constexpr int tiny = 36;  // Cells. Such boards have few layouts, and the estimate does not suit them.
    // A logarithm by counting bits, as libm may round differently from one machine to the next.
    const auto tries = static_cast<unsigned>(std::max(tries_within(affordable_cells, spec.grid), 2));
    const double log_of_tries = std::numbers::ln2 * static_cast<double>(std::bit_width(tries));
    return spec.grid.cells() <= tiny || expected_snags(spec, weights) <= log_of_tries;
}

}  // namespace mines::boards
