#pragma once

#include <optional>

#include "rules/layout.hpp"
#include "solver/effort.hpp"

namespace mines::boards {

// As no_guess_layout, but also empty if no board was found.
std::optional<Layout> generate(const BoardSpec& spec, Pointer first, const Effort& effort);

}  // namespace mines::boards
