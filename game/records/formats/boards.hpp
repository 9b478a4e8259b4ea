// The checks on a board that the readers and writers share.
#pragma once

#include "records/formats/byte_reader.hpp"
#include "rules/layout.hpp"

namespace mines::formats {

// Throws Error if no such board can be played.
Grid playable_grid(std::int64_t width, std::int64_t height, std::int64_t mines);

// Throws Error unless the layout has as many mines as its file declares.
void check_mine_count(const Layout& layout, std::int64_t declared);

// Throws Error for a game whose first opening is still to come.
void check_laid(const Layout& layout);

// Throws Error, which names another format to use, if a side is too long for one byte.
void check_sides_fit_bytes(Grid grid, std::string_view extension, std::string_view instead);

// How a format spells a cell in two bytes.
struct CellBytes {
    bool row_first = false;
    int origin = 0;
};

Pointer read_cell(ByteReader& reader, Grid grid, CellBytes spelling = {});
Layout read_mine_list(ByteReader& reader, Grid grid, int mines, CellBytes spelling = {});
// u8 width, u8 height, u16 mines, and their list.
Layout read_sized_mine_list(ByteReader& reader, CellBytes spelling = {});

}  // namespace mines::formats
