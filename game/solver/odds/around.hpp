// Sets of nearby cells as bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/grid.hpp"

namespace mines::counting {

// Some of a cell's neighbours: bit d stands for neighbour_offsets[d].
using Ring = std::uint8_t;
// Some cells within three steps of a centre: an 8 by 8 square, row by row.
using Patch = std::uint64_t;

inline constexpr int patch_side = 8;
inline constexpr int patch_reach = 3;

constexpr int patch_bit(Offset by) { return by.dx + patch_reach + patch_side * (by.dy + patch_reach); }
constexpr Offset patch_offset(int bit) {
    return {bit % patch_side - patch_reach, bit / patch_side - patch_reach};
}

// The ring around the cell at `bit`, which is at most two steps from the centre.
constexpr Patch patch_of(Ring ring, int bit) {
    const Patch rows =
        (ring & 0b111U) | (ring & 0b1000U) << 5U | (ring & 0b10000U) << 6U | (ring & 0b11100000U) << 11U;
    return rows << (bit - patch_side - 1);
}

// The patch's cells beside its centre.
constexpr Ring ring_of(Patch patch) {
    const Patch rows = patch >> patch_bit({-1, -1});
    return static_cast<Ring>((rows & 0b111U) | (rows >> 5U & 0b1000U) | (rows >> 6U & 0b10000U) |
                             (rows >> 11U & 0b11100000U));
}

// The bit by which the neighbour in this direction points back.
constexpr Ring facing(int direction) { return static_cast<Ring>(0x80U >> direction); }

// A table, because plain x86-64 has no instruction for it.
inline constexpr auto ring_sizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned ring = 0; ring < sizes.size(); ++ring)
        sizes[ring] = static_cast<std::uint8_t>(std::popcount(ring));
    return sizes;
}();

// For `for (const int bit : Bits(set))`, lowest first.
class Bits {
public:
    explicit Bits(std::uint64_t set) : set_(set) {}

    Bits begin() const { return *this; }
    static Bits end() { return Bits(0); }
    int operator*() const { return std::countr_zero(set_); }
    void operator++() { set_ &= set_ - 1; }
    bool operator==(const Bits&) const = default;

private:
    std::uint64_t set_;
};

}  // namespace mines::counting
