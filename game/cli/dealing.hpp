#pragma once

#include "solver/boards/dealer.hpp"

namespace mines::cli {

// As deal(), but where no no-guess board can be made, the error names a mine count that works.
std::optional<Layout> deal_or_offer_fewer(const Game& game, const Move& move, const Effort& effort);

}  // namespace mines::cli
