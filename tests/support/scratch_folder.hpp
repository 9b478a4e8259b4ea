#pragma once

#include <filesystem>
#include <string>

#include "rules/random.hpp"

namespace mines::testing {

// An empty folder that is removed with this object. Its name holds what naive URI and SQL code would trip on.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    static constexpr bool is_windows = std::filesystem::path::preferred_separator != '/';  // It forbids "?".
    std::filesystem::path path_ =
        (std::filesystem::temp_directory_path() / (is_windows ? u8"mines #%20'é雷 " : u8"mines ?#%20'é雷 "))
            .concat(std::to_string(fresh_seed()));
};

}  // namespace mines::testing
