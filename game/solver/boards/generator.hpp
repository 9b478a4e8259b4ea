#pragma once

#include <optional>

#include "rules/layout.hpp"
#include "solver/effort.hpp"

namespace mines::boards {

// Whether no-guess boards of this kind are common enough to draw at random until one turns up, which makes
// the choice exactly uniform.
bool is_rejection_affordable(const BoardSpec& spec);

// As no_guess_layout, but also empty if no board was found.
std::optional<Layout> generate(const BoardSpec& spec, Pointer first, const Effort& effort);

}  // namespace mines::boards
