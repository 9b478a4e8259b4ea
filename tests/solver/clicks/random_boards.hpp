#pragma once

#include "rules/layout.hpp"

namespace mines::testing {

inline Layout scattered_layout(Grid grid, int mines, Random& random) {
    std::vector<std::uint8_t> mined(grid.cells());
    scatter_mines(mined, mines, {}, random);
    return {grid, mined};
}

// Of any shape up to `largest`, mostly at densities that people play.
inline Layout any_layout(Grid largest, Random& random) {
    const Grid grid{2 + random.below(largest.width - 1), 2 + random.below(largest.height - 1)};
    const int most = random.below(4) == 0 ? grid.cells() - 1 : grid.cells() / 4;
    return scattered_layout(grid, 1 + random.below(most), random);
}

}  // namespace mines::testing
