#pragma once

#include <algorithm>
#include <array>

namespace mines {

// A cell's place in the board's flat arrays: x + width * y.
using Pointer = int;
inline constexpr Pointer no_cell = -1;

struct Offset {
    int dx;
    int dy;
};

inline constexpr std::array<Offset, 8> neighbour_offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// The cells around one cell, in ascending order: 8 in the middle, 5 on an edge, 3 in a corner.
class Neighbours {
public:
    void add(Pointer cell) { cells_[size_++] = cell; }
    const Pointer* begin() const { return cells_.data(); }
    const Pointer* end() const { return cells_.data() + size_; }
    int size() const { return size_; }

private:
    std::array<Pointer, 8> cells_;
    int size_ = 0;
};

struct Grid {
    int width = 0;
    int height = 0;

    constexpr int cells() const { return width * height; }
    constexpr int x_of(Pointer cell) const { return cell % width; }
    constexpr int y_of(Pointer cell) const { return cell / width; }
    constexpr Pointer at(int x, int y) const { return x + width * y; }
    constexpr Pointer centre() const { return at(width / 2, height / 2); }
    constexpr bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    constexpr bool contains(Pointer cell) const { return cell >= 0 && cell < cells(); }

    // The cursor's step: it stops at the edges.
    constexpr Pointer step(Pointer cell, Offset by) const {
        return at(std::clamp(x_of(cell) + by.dx, 0, width - 1),
                  std::clamp(y_of(cell) + by.dy, 0, height - 1));
    }

    // For hot loops; elsewhere neighbours() reads better.
    template <class Visit>
    void for_each_neighbour(Pointer cell, Visit&& visit) const {
        const int stride = width;
        const int x = x_of(cell);
        const int y = y_of(cell);
        if (x > 0 && x < width - 1 && y > 0 && y < height - 1) {
#pragma GCC unroll 8
            for (const Offset by : neighbour_offsets) visit(cell + by.dx + stride * by.dy);
            return;
        }
        for (const Offset by : neighbour_offsets) {
            if (contains(x + by.dx, y + by.dy)) visit(cell + by.dx + stride * by.dy);
        }
    }

    Neighbours neighbours(Pointer cell) const {
        Neighbours around;
        for_each_neighbour(cell, [&](Pointer neighbour) { around.add(neighbour); });
        return around;
    }

    bool operator==(const Grid&) const = default;
};

}  // namespace mines
