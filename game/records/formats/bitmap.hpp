// A layout as one bit a cell in row order, 1 for a mine, the highest bit of each byte first.
#pragma once

#include <string>

#include "records/formats/byte_reader.hpp"
#include "rules/layout.hpp"

namespace mines {

std::string to_bitmap(const Layout& layout);
// The grid must already have passed why_unplayable().
Layout read_bitmap(ByteReader& reader, Grid grid);

}  // namespace mines
