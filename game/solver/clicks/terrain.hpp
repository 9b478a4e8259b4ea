#pragma once

#include <span>
#include <vector>

#include "rules/layout.hpp"
#include "solver/pacer.hpp"

namespace mines::clicks {

// A cell's index in a Terrain. Places run down each column, from the left, and a margin surrounds the board.
using Place = int;

// A lone number has no zero beside it, and a shore has: it opens with that zero's opening.
enum class Ground : std::uint8_t { Outside, Mine, Zero, Shore, Lone };

constexpr bool is_number(Ground ground) { return ground >= Ground::Shore; }

// A layout as one who counts clicks sees it: its openings, their shores and its lone numbers.
class Terrain {
public:
    Terrain(const Layout& layout, Pacer pacer);

    Grid grid() const { return grid_; }
    int places() const { return static_cast<int>(grounds_.size()); }
    Place place_at(int x, int y) const { return (x + 1) * column_ + y + 1; }
    Place place_of(Pointer cell) const { return place_at(grid_.x_of(cell), grid_.y_of(cell)); }
    Pointer pointer_of(Place place) const { return grid_.at(place / column_ - 1, place % column_ - 1); }
    Ground operator[](Place place) const { return grounds_[place]; }

    // For a place on the board. Some of its neighbours may be Outside.
    template <class Visit>
    void for_each_neighbour(Place place, Visit&& visit) const {
        const int column = column_;
#pragma GCC unroll 8
        for (const Offset by : neighbour_offsets) visit(place + by.dx * column + by.dy);
    }

    int openings() const { return static_cast<int>(shore_starts_.size()) - 1; }
    int opening_of(Place zero) const { return openings_[zero]; }
    std::span<const Place> shore_of(int opening) const {
        return std::span(shores_).first(shore_starts_[opening + 1]).subspan(shore_starts_[opening]);
    }

private:
    void add_opening(Place start, std::vector<Place>& waiting, Pacer pacer);

    Grid grid_;
    int column_;
    std::vector<Ground> grounds_;
    std::vector<int> openings_;  // A zero's own, and the last that a shore was listed for; otherwise -1.
    std::vector<Place> shores_;
    std::vector<int> shore_starts_{0};
};

}  // namespace mines::clicks
