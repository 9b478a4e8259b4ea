// Whole files to and from disk. A failure throws Error, whose message gives the cause but not the path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "rules/message.hpp"

namespace mines {

// Refuses a file over the size limit without reading it.
std::string read_bytes(const std::filesystem::path& path);

// All or nothing: after a failure, what was at the path is still there.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Why the system refused a file, such as "the disk is full".
Message cause_of(std::error_code failure);

}  // namespace mines
