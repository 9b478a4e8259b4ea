#include "rules/spec.hpp"

#include <cmath>

namespace mines {

const Level* level_of(Grid grid, int mines) {
    for (const Level& level : levels) {
        if (level.grid == grid && level.mines == mines) return &level;
    }
    return nullptr;
}

std::optional<std::string> why_unplayable(std::int64_t width, std::int64_t height, std::int64_t mines) {
    using std::to_string;
    const std::string size = to_string(width) + "x" + to_string(height);
    if (std::min(width, height) < min_side || std::max(width, height) > max_side) {
        return "a board's sides must be " + to_string(min_side) + " to " + to_string(max_side) + ", not " +
               size;
    }
    const std::int64_t room = width * height - 1;
    if (mines < 1 || mines > room) {
        return "a board of " + size + " takes 1 to " + to_string(room) + " mines, not " + to_string(mines);
    }
    return std::nullopt;
}

int mines_for_density(Grid grid, double percent) {
    return static_cast<int>(std::clamp(std::round(grid.cells() * percent / 100), 1.0, grid.cells() - 1.0));
}

double density_percent(Grid grid, int mines) { return 100.0 * mines / grid.cells(); }

}  // namespace mines
