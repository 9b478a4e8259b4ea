// Exact mine probabilities and uniform layouts, from what a player sees. Flags count as hidden cells.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/layout.hpp"
#include "rules/position.hpp"
#include "solver/effort.hpp"

namespace mines {

// Safe, Mine and Uncertain are proved. Never infer them from a probability, which can round to 0 or 1.
enum class Certainty : std::uint8_t {
    Open,
    Safe,
    Mine,
    Uncertain,  // Some layouts have a mine here and some do not.
    Unknown,    // Past the budget. Its probability is only an estimate, not to be shown as a figure.
};

// Both vectors are by pointer.
struct Odds {
    std::vector<double> probability;  // Of a mine; 0 for an open cell.
    std::vector<Certainty> certainty;
    bool exact = true;  // No cell is Unknown.
};

// Throws Error if no layout fits. Past the budget, or if cancelled, cells are Safe or Mine where nearby
// numbers prove it, and otherwise Unknown.
Odds odds_of(const Position& position, const Effort& effort = {});

// For a mine count that is not known: as if each cell had been mined with this chance. What is Safe or Mine
// is so with any count. The position's own count must still fit.
Odds odds_at_density(const Position& position, double density, const Effort& effort = {});

// A uniform choice among the layouts that fit the position and have no mine on the given cells.
// Empty if there is none, past the budget, or if cancelled.
std::optional<Layout> sample_layout(const Position& position, std::span<const Pointer> must_be_safe,
                                    Random& random, const Effort& effort = {});

}  // namespace mines
