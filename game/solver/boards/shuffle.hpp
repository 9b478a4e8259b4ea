#pragma once

#include "rules/layout.hpp"

namespace mines::boards {

// Shuffles a small patch of the board (`mined` as for Layout), in the hope of making a hard spot. Mines come
// in from elsewhere if the patch has too few to pose a problem.
void shuffle_a_patch(std::span<std::uint8_t> mined, Grid grid, int mines, std::span<const Pointer> keep_clear,
                     Random& random);

}  // namespace mines::boards
