// The lines of a .mine as people type it: boards, each a header and its rows, with any prose around them.
#pragma once

#include <optional>

#include "records/formats/text.hpp"

namespace mines::formats {

inline constexpr std::string_view mine_cells = "012345678HhFf?Mm";

struct MineHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t mines = 0;
};

// Empty unless the line starts a board. "30x16x99" or "30x16/99" alone always does; among other words, as
// `analyze` prints it, it does if a row comes next.
std::optional<MineHeader> mine_header_in(std::string_view line, Lines following);

// Whether a line is meant as cells, perhaps with a typing error. `width` is 0 if no board is near.
bool looks_like_mine_row(std::string_view line, std::int64_t width);
// A looser test: most of the line's first `width` characters are cells.
bool begins_with_cells(std::string_view line, std::int64_t width);

}  // namespace mines::formats
