// Files are in memory. The page mirrors the data folder in the browser's storage.
#include "engine/system/files.hpp"

namespace engine {

std::optional<std::filesystem::path> data_folder(std::string_view) { return "/data"; }

std::optional<std::filesystem::path> home_folder() { return "/tmp"; }

std::FILE* open_file(const std::filesystem::path& file, Access access) {
    return std::fopen(file.c_str(), access == Access::Read ? "rb" : "wb");
}

bool is_write_protected(const std::filesystem::path&) { return false; }

void flush_to_disk(const std::filesystem::path&) {}

void data_folder_changed() {}

}  // namespace engine
