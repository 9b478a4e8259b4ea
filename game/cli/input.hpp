// The files that a command line names. "-" is standard input, and any may be a pipe.
#pragma once

#include "engine/system/files.hpp"
#include "records/formats/files.hpp"

namespace mines::cli {

inline GameFile first_in(const std::string& file) {
    const std::filesystem::path path = engine::path_of(file);
    return parse_file(extension_of(path), read_input(path));
}

inline void for_each_in(const std::string& file, const std::function<void(GameFile)>& use) {
    const std::filesystem::path path = engine::path_of(file);
    parse_each(extension_of(path), read_input(path), use);
}

}  // namespace mines::cli
