// The most that a file may hold. docs/files.md states the same figures.
#pragma once

#include <cstddef>

namespace mines::formats {

inline constexpr std::size_t max_file_mebibytes = 64;
inline constexpr std::size_t max_file_bytes = max_file_mebibytes * 1024 * 1024;
inline constexpr std::size_t max_events = 5'000'000;
inline constexpr int max_cell_size = 255;

}  // namespace mines::formats
