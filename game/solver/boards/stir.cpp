#include "solver/boards/stir.hpp"

namespace mines::boards {
namespace {

// Mostly at an edge or in a corner, where there are fewer ways round a knot of mines.
std::vector<Pointer> random_patch(Grid grid, std::span<const Pointer> keep_clear, Random& random) {
    constexpr int side = 4;
    const auto start_along = [&](int length) {
        const int last = std::max(length - side, 0);
        return random.below(4) == 0 ? random.below(last + 1) : last * random.below(2);
    };
    const int left = start_along(grid.width);
    const int top = start_along(grid.height);
    std::vector<Pointer> patch;
    for (int y = top; y < std::min(top + side, grid.height); ++y) {
        for (int x = left; x < std::min(left + side, grid.width); ++x) {
            if (std::ranges::count(keep_clear, grid.at(x, y)) == 0) patch.push_back(grid.at(x, y));
        }
    }
    return patch;
}

void remove_some_mine(std::span<std::uint8_t> mined, Random& random) {
    const auto later =
        std::find(mined.begin() + random.below(static_cast<int>(mined.size())), mined.end(), 1);
    *(later != mined.end() ? later : std::ranges::find(mined, 1)) = 0;
}

}  // namespace

void stir_a_patch(std::span<std::uint8_t> mined, Grid grid, int mines, std::span<const Pointer> keep_clear,
                  Random& random) {
    constexpr int enough_mines = 4;
    const std::vector<Pointer> patch = random_patch(grid, keep_clear, random);
    const int size = static_cast<int>(patch.size());
    if (size == 0) return;
    int in_hand = 0;
    for (const Pointer cell : patch) {
        in_hand += mined[cell];
        mined[cell] = 0;
    }
    for (; in_hand < std::min({enough_mines, mines, size}); ++in_hand) remove_some_mine(mined, random);
    std::vector<std::uint8_t> shuffled(size);
    scatter_mines(shuffled, in_hand, {}, random);
    for (int i = 0; i < size; ++i) mined[patch[i]] = shuffled[i];
}

}  // namespace mines::boards
