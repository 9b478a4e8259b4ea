// Counts of layouts, and the odds and random choices that follow from them.
#pragma once

#include <span>

#include "solver/odds/odds.hpp"
#include "solver/odds/wide.hpp"
#include "solver/pacer.hpp"

namespace mines::counting {

struct Chance {
    double probability = 0;
    Certainty certainty = Certainty::Unknown;
};

// From the weights of the layouts with and without a mine on a cell.
inline Chance chance_from(Wide mined, Wide clear) {
    if (mined.is_zero()) return {0, Certainty::Safe};
    if (clear.is_zero()) return {1, Certainty::Mine};
    return {mined.share_of(mined + clear), Certainty::Uncertain};
}

// How many ways there are to use each number of mines, from `fewest` up.
struct LayoutCounts {
    int fewest = 0;
    std::span<const Wide> counts;

    int spread() const { return static_cast<int>(counts.size()) - 1; }
};

// Picks an index below `count` with a chance in proportion to its weight.
template <class WeightOf>
int draw_weighted(int count, const WeightOf& weight_of, Random& random) {
    Wide total;
    for (int index = 0; index < count; ++index) total += weight_of(index);
    const Wide target = total * random.fraction();
    Wide sum;
    for (int index = 0;; ++index) {
        sum += weight_of(index);
        if (target < sum) return index;
    }
}

// Marks a uniform choice of `mines` of the cells.
inline void scatter_over(std::span<const Pointer> cells, int mines, Random& random,
                         std::span<std::uint8_t> mined, Pacer pacer = {}) {
    int cells_left = static_cast<int>(cells.size());
    for (const Pointer cell : cells) {
        mined[cell] = random.below(cells_left--) < mines;
        mines -= mined[cell];
        pacer.at(cells_left);
    }
}

}  // namespace mines::counting
