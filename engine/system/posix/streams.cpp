#include "engine/system/streams.hpp"

#include <cerrno>
#include <cstdio>
#include <iostream>

namespace engine {

std::istream& standard_input() { return std::cin; }

std::error_code write_to(Stream stream, std::string_view bytes) {
    std::FILE* const file = stream == Stream::Error ? stderr : stdout;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0) return {};
    return {errno, std::generic_category()};
}

}  // namespace engine
