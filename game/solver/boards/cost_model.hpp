// Which method makes a no-guess board. The methods give different boards for one seed, so any change here
// changes the seeded boards of some sizes and mine counts.
#pragma once

#include "rules/spec.hpp"

namespace mines::boards {

// `fit boards` fits these again, but do not copy its result here unless seeds are meant to get new boards:
// see docs/modes.md.
struct SnagWeights {
    double inside = 1;
    double at_edges = 100;
    double across_corridor = 40;
    double easy = 2.9;  // A factor, for a player who takes one number at a time.
};

// Roughly how many places on a random board stop a player; e to the minus this is the share of boards with
// none.
double expected_snags(const BoardSpec& spec, const SnagWeights& weights);

// Budgets count the cells of all boards tried, not time, so that a seed gives the same board everywhere.
int tries_within(int cells, Grid grid);

// Whether no-guess boards of this kind are common enough to draw at random until one turns up, which makes
// the choice exactly uniform.
bool is_rejection_affordable(const BoardSpec& spec, const SnagWeights& weights = {});

}  // namespace mines::boards
