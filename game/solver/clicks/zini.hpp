// ZiNi: the clicks that a greedy player needs, knowing the mines. docs/solver.md defines it.
#pragma once

#include "rules/layout.hpp"
#include "solver/effort.hpp"

namespace mines {

struct Zini {
    int greedy = 0;  // Plain ZiNi.
    int human = 0;   // Clicks every opening first, and then chords only numbers that are open.

    bool operator==(const Zini&) const = default;
};

// Both are 0 for an empty layout. It takes time in proportion to the board, so it pauses but always finishes.
Zini zini_of(const Layout& layout, const Effort& effort = {});

}  // namespace mines
