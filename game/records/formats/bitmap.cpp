#include "records/formats/bitmap.hpp"

namespace mines {
namespace {

std::size_t bitmap_size(Grid grid) { return (static_cast<std::size_t>(grid.cells()) + 7) / 8; }

}  // namespace

std::string to_bitmap(const Layout& layout) {
    std::string bitmap(bitmap_size(layout.grid()), '\0');
    const std::span<const std::uint8_t> values = layout.values();
    for (std::size_t byte = 0; byte < bitmap.size(); ++byte) {
        unsigned bits = 0;
        for (std::size_t cell = byte * 8; cell < byte * 8 + 8; ++cell)
            bits = bits * 2 + (cell < values.size() && values[cell] == mine_value);
        bitmap[byte] = static_cast<char>(bits);
    }
    return bitmap;
}

Layout read_bitmap(ByteReader& reader, Grid grid) {
    const std::string_view bitmap = reader.bytes(bitmap_size(grid));
    std::vector<std::uint8_t> mined(bitmap.size() * 8);
    auto cell = mined.begin();
    for (const char byte : bitmap) {
        for (int bit = 7; bit >= 0; --bit) *cell++ = static_cast<std::uint8_t>(byte) >> bit & 1;
    }
    mined.resize(grid.cells());
    return {grid, mined};
}

}  // namespace mines
