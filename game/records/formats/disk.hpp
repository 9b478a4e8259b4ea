// Whole files to and from disk. A failure throws Error, whose message gives the cause but not the path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mines {

// Refuses a file over the size limit without reading it.
std::string read_bytes(const std::filesystem::path& path);

// All or nothing: after a failure, what was at the path is still there.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace mines
