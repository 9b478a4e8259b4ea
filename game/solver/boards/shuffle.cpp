#include "solver/boards/shuffle.hpp"

namespace mines::boards {
namespace {

constexpr int patch_side = 4;

// A cell that has a mine (1), or has none (0). There must be one.
Pointer some_cell(std::span<const std::uint8_t> mined, std::uint8_t kind, Random& random) {
    const auto later =
        std::find(mined.begin() + random.below(static_cast<int>(mined.size())), mined.end(), kind);
    return static_cast<Pointer>((later != mined.end() ? later : std::ranges::find(mined, kind)) -
                                mined.begin());
}

std::vector<Pointer> patch_from(int left, int top, Grid grid) {
    std::vector<Pointer> patch;
    for (int y = top; y < top + patch_side; ++y) {
        for (int x = left; x < left + patch_side; ++x) {
            if (grid.contains(x, y)) patch.push_back(grid.at(x, y));
        }
    }
    return patch;
}

// Mostly at an edge or in a corner, where there are fewer ways round a knot of mines; but not in solid mines.
std::vector<Pointer> random_patch(std::span<const std::uint8_t> mined, Grid grid, Random& random) {
    const auto start_along = [&](int length) {
        const int last = std::max(length - patch_side, 0);
        return random.below(4) == 0 ? random.below(last + 1) : last * random.below(2);
    };
    const int left = start_along(grid.width);
    std::vector<Pointer> patch = patch_from(left, start_along(grid.height), grid);
    if (std::ranges::any_of(patch, [&](Pointer cell) { return mined[cell] == 0; })) return patch;
    const Pointer safe = some_cell(mined, 0, random);
    return patch_from(grid.x_of(safe) - patch_side / 2, grid.y_of(safe) - patch_side / 2, grid);
}

}  // namespace

void shuffle_a_patch(std::span<std::uint8_t> mined, Grid grid, int mines, std::span<const Pointer> keep_clear,
                     Random& random) {
    constexpr int enough_mines = 4;
    std::vector<Pointer> patch = random_patch(mined, grid, random);
    for (const Pointer cell : keep_clear) std::erase(patch, cell);
    const int size = static_cast<int>(patch.size());
    if (size == 0) return;
    int in_hand = 0;
    for (const Pointer cell : patch) {
        in_hand += mined[cell];
        mined[cell] = 0;
    }
    for (; in_hand < std::min({enough_mines, mines, size}); ++in_hand) mined[some_cell(mined, 1, random)] = 0;
    std::vector<std::uint8_t> shuffled(size);
    scatter_mines(shuffled, in_hand, {}, random);
    for (int i = 0; i < size; ++i) mined[patch[i]] = shuffled[i];
}

}  // namespace mines::boards
