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
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("mines ?#%20'é " + std::to_string(fresh_seed()));
};

}  // namespace mines::testing
