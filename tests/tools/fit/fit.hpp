// Each command prints what it finds, and changes no file.
#pragma once

#include <fmt/core.h>

#include <vector>

#include "rules/random.hpp"

namespace mines::fitting {

void fit_boards(int kinds, Seed seed);
void fit_bot(int games, Seed seed);
// `weights` are in the order of bot::Weights.
void duel(int games, Seed seed, const std::vector<double>& weights);

inline void print_heading() {
    fmt::print("{:<22}{:>9}{:>9}{:>16}\n", "Weight", "Now", "Fitted", "Standard error");
}
inline void print_weight(std::string_view name, double now, double fitted, double error) {
    fmt::print("{:<22}{:>9.3g}{:>9.3g}{:>16.2g}\n", name, now, fitted, error);
}

}  // namespace mines::fitting
