#include "rules/spec.hpp"

#include <cmath>

namespace mines {

const Level* level_of(Grid grid, int mines) {
    for (const Level& level : levels) {
        if (level.grid == grid && level.mines == mines) return &level;
    }
    return nullptr;
}

std::optional<Message> why_unplayable(std::int64_t width, std::int64_t height, std::int64_t mines) {
    if (std::min(width, height) < min_side || std::max(width, height) > max_side)
        return Message("a board's sides must be {0} to {1}, not {2}x{3}", min_side, max_side, width, height);
    const std::int64_t room = width * height - 1;
    if (mines < 1 || mines > room)
        return Message("a board of {0}x{1} takes 1 to {2} mines, not {3}", width, height, room, mines);
    return std::nullopt;
}

int mines_for_density(Grid grid, double percent) {
    return static_cast<int>(std::clamp(std::round(grid.cells() * percent / 100), 1.0, grid.cells() - 1.0));
}

double density_percent(Grid grid, int mines) { return 100.0 * mines / grid.cells(); }

}  // namespace mines
