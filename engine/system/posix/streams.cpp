#include "engine/system/streams.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>

namespace engine {

std::istream& standard_input() { return std::cin; }

std::unique_ptr<std::istream> open_pipe(const std::filesystem::path& path) {
    std::error_code is_no_pipe;
    if (!std::filesystem::is_fifo(path, is_no_pipe)) return nullptr;
    return std::make_unique<std::ifstream>(path, std::ios::binary);
}

std::error_code write_to(Stream stream, std::string_view bytes) {
    std::FILE* const file = stream == Stream::Error ? stderr : stdout;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0) return {};
    return {errno, std::generic_category()};
}

}  // namespace engine
