// Small helpers for lists of cells.
#pragma once

#include <cstring>
#include <vector>

#include "rules/position.hpp"

namespace mines::coach {

// The tile of a right flag once it has been taken off its numbers: neither hidden nor a number.
inline constexpr std::uint8_t subtracted_mine = 9;

inline bool is_number(const Position& position, Pointer cell) {
    return position.tiles[cell] < subtracted_mine;
}

inline void subtract_mine(Position& position, Pointer mine) {
    position.tiles[mine] = subtracted_mine;
    --position.mines;
    position.grid.for_each_neighbour(mine, [&](Pointer cell) {
        if (is_number(position, cell)) --position.tiles[cell];
    });
}

inline bool has_flags(const Position& position) {
    return std::memchr(position.tiles.data(), Position::flagged, position.tiles.size()) != nullptr;
}

void for_each_flag(const Position& position, auto&& visit) {
    if (!has_flags(position)) return;
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (position.is_flagged(cell)) visit(cell);
    }
}

inline Position without_flags(Position position) {
    std::ranges::replace(position.tiles, Position::flagged, Position::hidden);
    return position;
}

// Flagged cells count as hidden. no_cell has no neighbours.
inline Neighbours hidden_around(const Position& position, Pointer cell) {
    Neighbours hidden;
    if (cell == no_cell) return hidden;
    position.grid.for_each_neighbour(cell, [&hidden, tiles = position.tiles.data()](Pointer neighbour) {
        if (tiles[neighbour] >= Position::hidden) hidden.add(neighbour);
    });
    return hidden;
}

inline int hidden_cells(const Position& position) {
    return static_cast<int>(
        std::ranges::count_if(position.tiles, [](std::uint8_t tile) { return tile >= Position::hidden; }));
}

inline std::vector<Pointer> listed(const Neighbours& cells) { return {cells.begin(), cells.end()}; }

inline bool holds(const auto& cells, Pointer cell) { return std::ranges::contains(cells, cell); }

template <class Value>
void sort_unique(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

// Of two ascending lists.
inline std::vector<Pointer> merged(const std::vector<Pointer>& some, const std::vector<Pointer>& others) {
    std::vector<Pointer> all(some.size() + others.size());
    std::ranges::merge(some, others, all.begin());
    return all;
}

// Visits the cells at most `radius` steps from `centre`, itself included, in ascending order.
void for_each_within(Grid grid, Pointer centre, int radius, auto&& visit) {
    const Pointer first = grid.step(centre, {-radius, -radius});
    const Pointer last = grid.step(centre, {radius, radius});
    const int columns = grid.x_of(last) - grid.x_of(first) + 1;
    for (Pointer row = first; row <= last; row += grid.width) {
        for (Pointer cell = row; cell < row + columns; ++cell) visit(cell);
    }
}

}  // namespace mines::coach
