#pragma once

#include <optional>

#include "solver/clicks/district.hpp"

namespace mines::clicks {

// The cheapest chords of all. Empty past a budget that counts work, not time, or if cancelled.
std::optional<Chords> search_exactly(const District& district, const Effort& effort);

}  // namespace mines::clicks
