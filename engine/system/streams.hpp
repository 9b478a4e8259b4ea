// Standard input, output and error, as bytes. Text is UTF-8, and its lines end in LF on every platform.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string_view>
#include <system_error>

namespace engine {

enum class Stream : std::uint8_t { Input, Output, Error };

std::istream& standard_input();
// Null unless the path names a pipe.
std::unique_ptr<std::istream> open_pipe(const std::filesystem::path& path);

// Writes at once, and returns the failure if there is one.
std::error_code write_to(Stream stream, std::string_view bytes);

}  // namespace engine
