// What the EVF reader and writer share.
#pragma once

#include <string_view>

namespace mines::formats {

// Bits of the summary byte.
inline constexpr int evf_won = 0x80;
inline constexpr int evf_unaided = 0x20;
inline constexpr int evf_no_flag = 0x10;
inline constexpr int evf_converted = 0x08;

// Our files give this and the version as their program.
inline constexpr std::string_view evf_own_name = "Minesweeper ";

// An event that only carries a gap too long for the next one's single byte.
inline constexpr int evf_long_gap = 255;

}  // namespace mines::formats
