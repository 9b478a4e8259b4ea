#pragma once

#include "solver/clicks/district.hpp"

namespace mines::clicks {

// The cheapest chords found in so many sweeps over the sites. The same on every machine.
Chords anneal(const District& district, int sweeps, const Effort& effort);

}  // namespace mines::clicks
