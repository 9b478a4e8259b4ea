#include "records/formats/boards.hpp"

#include "rules/error.hpp"

namespace mines::formats {

Grid playable_grid(std::int64_t width, std::int64_t height, std::int64_t mines) {
    if (const auto why = why_unplayable(width, height, mines)) throw Error(*why);
    return {static_cast<int>(width), static_cast<int>(height)};
}

void check_mine_count(const Layout& layout, std::int64_t declared) {
    if (layout.mine_count() == declared) return;
    throw Error(Message::plural("the header says {0} mine, but the board has {1}",
                                "the header says {0} mines, but the board has {1}", declared,
                                layout.mine_count()));
}

void check_laid(const Layout& layout) {
    if (layout.empty()) throw Error("no mines are laid until the first cell is opened");
}

void check_sides_fit_bytes(Grid grid, std::string_view extension, std::string_view instead) {
    constexpr int longest_side = 255;
    if (std::max(grid.width, grid.height) <= longest_side) return;
    // TRANSLATORS: {0} and {4} are kinds of file, such as ".mbf".
    throw Error("{0} holds sides up to {1}, not {2}x{3}; save as {4} instead", extension, longest_side,
                grid.width, grid.height, instead);
}

Pointer read_cell(ByteReader& reader, Grid grid, CellBytes spelling) {
    int x = reader.u8() - spelling.origin;
    int y = reader.u8() - spelling.origin;
    if (spelling.row_first) std::swap(x, y);
    if (!grid.contains(x, y))
        throw Error("cell {0},{1} is outside the {2}x{3} board", x, y, grid.width, grid.height);
    return grid.at(x, y);
}

Layout read_mine_list(ByteReader& reader, Grid grid, int mines, CellBytes spelling) {
    reader.now_reading(translatable("the mine list"));
    std::vector<std::uint8_t> mined(grid.cells());
    for (int mine = 0; mine < mines; ++mine) {
        const Pointer cell = read_cell(reader, grid, spelling);
        if (mined[cell]) throw Error("the mine at {0},{1} is listed twice", grid.x_of(cell), grid.y_of(cell));
        mined[cell] = 1;
    }
    return {grid, mined};
}

Layout read_sized_mine_list(ByteReader& reader, CellBytes spelling) {
    const int width = reader.u8();
    const int height = reader.u8();
    const int mines = reader.u16();
    return read_mine_list(reader, playable_grid(width, height, mines), mines, spelling);
}

}  // namespace mines::formats
