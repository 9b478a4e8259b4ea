#include "rules/layout.hpp"

#include <cassert>
#include <numeric>

namespace mines {

// Sums whole rows at a time, which vectorises, so the cost does not depend on the number of mines.
Layout::Layout(Grid grid, std::span<const std::uint8_t> mined)
    : grid_(grid), mine_count_(std::accumulate(mined.begin(), mined.end(), 0)), values_(mined.size()) {
    assert(std::ssize(mined) == grid.cells());
    for (int y = 0; y < grid.height; ++y) {
        std::uint8_t* const row = &values_[grid.at(0, y)];
        for (const Offset by : neighbour_offsets) {
            if (!grid.contains(0, y + by.dy)) continue;
            const std::uint8_t* const beside = &mined[grid.at(0, y + by.dy)];
            const int end = grid.width - std::max(by.dx, 0);
            for (int x = std::max(-by.dx, 0); x < end; ++x) row[x] += beside[x + by.dx];
        }
        const std::uint8_t* const own = &mined[grid.at(0, y)];
        for (int x = 0; x < grid.width; ++x) {
            const std::uint8_t count = row[x];
            row[x] = own[x] ? mine_value : count;
        }
    }
}

Layout Layout::with_mines_at(Grid grid, std::span<const Pointer> mines) {
    std::vector<std::uint8_t> mined(grid.cells());
    for (const Pointer cell : mines) mined[cell] = 1;
    return {grid, mined};
}

std::vector<Pointer> safe_zone(Grid grid, int mines, FirstClick first_click, Pointer first) {
    std::vector<Pointer> zone{first};
    const Neighbours around = grid.neighbours(first);
    if (first_click == FirstClick::Opening && mines < grid.cells() - around.size()) {
        for (const Pointer cell : around) zone.push_back(cell);
    }
    return zone;
}

void scatter_mines(std::span<std::uint8_t> mined, int mines, std::span<const Pointer> keep_clear,
                   Random& random) {
    const int cells = static_cast<int>(mined.size());
    const int room = cells - static_cast<int>(keep_clear.size());
    assert(mines <= room);
    // Drawing whichever kind is rarer keeps at least half of the draws useful on any board.
    const std::uint8_t rarer = mines * 2 <= room ? 1 : 0;
    std::ranges::fill(mined, static_cast<std::uint8_t>(1 - rarer));
    for (const Pointer cell : keep_clear) mined[cell] = rarer;
    for (int left = rarer ? mines : room - mines; left > 0;) {
        std::uint8_t& drawn = mined[random.below(cells)];
        left -= drawn != rarer;
        drawn = rarer;
    }
    for (const Pointer cell : keep_clear) mined[cell] = 0;
}

Layout random_layout(const BoardSpec& spec, Pointer first) {
    std::vector<std::uint8_t> mined(spec.grid.cells());
    Random random(spec.seed);
    scatter_mines(mined, spec.mines, safe_zone(spec.grid, spec.mines, spec.first_click, first), random);
    return {spec.grid, mined};
}

}  // namespace mines
