// The fewest clicks that clear a board, for a player who knows the mines.
#pragma once

#include <optional>
#include <vector>

#include "rules/recording.hpp"
#include "solver/effort.hpp"

namespace mines {

struct ClickPlan {
    // Open, ToggleFlag and Chord, a click each and untimed. They win the board from nothing open.
    std::vector<Move> moves;
    // If not, it is only the shortest way found, and must not be called the fewest.
    bool is_proved_fewest = false;

    int clicks() const { return static_cast<int>(moves.size()); }
    bool operator==(const ClickPlan&) const = default;
};

// Never longer than ZiNi, and the same on every machine. The mines must have been laid. Empty if cancelled.
std::optional<ClickPlan> plan_clicks(const Layout& layout, const Effort& effort = {});

// The plan as a game to watch, with a click at every `beat`.
Recording recording_of(const Layout& layout, const ClickPlan& plan, Millis beat);

}  // namespace mines
