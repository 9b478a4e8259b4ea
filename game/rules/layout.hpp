#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/spec.hpp"

namespace mines {

inline constexpr std::uint8_t mine_value = 9;

// The truth about a board: for each pointer, 0 to 8 or mine_value.
class Layout {
public:
    Layout() = default;  // No mines laid yet.
    // `mined` holds 1 for a mine and 0 for a safe cell, by pointer.
    Layout(Grid grid, std::span<const std::uint8_t> mined);
    static Layout with_mines_at(Grid grid, std::span<const Pointer> mines);

    bool empty() const { return values_.empty(); }
    Grid grid() const { return grid_; }
    int mine_count() const { return mine_count_; }
    std::uint8_t value(Pointer cell) const { return values_[cell]; }
    bool has_mine(Pointer cell) const { return values_[cell] == mine_value; }
    std::span<const std::uint8_t> values() const { return values_; }

    bool operator==(const Layout&) const = default;

private:
    Grid grid_;
    int mine_count_ = 0;
    std::vector<std::uint8_t> values_;
};

// The cells that the first opening keeps free of mines. An opening shrinks to one cell if it does not fit.
std::vector<Pointer> safe_zone(Grid grid, int mines, FirstClick first_click, Pointer first);

// Fills `mined` (as for Layout) with a uniform choice of `mines` cells outside `keep_clear`.
void scatter_mines(std::span<std::uint8_t> mined, int mines, std::span<const Pointer> keep_clear,
                   Random& random);

// The classic board for the spec's seed.
Layout random_layout(const BoardSpec& spec, Pointer first);

}  // namespace mines
