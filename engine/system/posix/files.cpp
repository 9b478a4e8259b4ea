#include "engine/system/files.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>

#include "engine/system/posix/descriptor.hpp"

namespace engine {
namespace {

// The XDG specification counts an empty or relative value as unset.
std::optional<std::filesystem::path> folder_named_by(const char* variable) {
    const char* const value = std::getenv(variable);
    if (value == nullptr || value[0] != '/') return std::nullopt;
    return value;
}

}  // namespace

std::optional<std::filesystem::path> data_folder(std::string_view application) {
    std::optional<std::filesystem::path> shared = folder_named_by("XDG_DATA_HOME");
    if (const auto home = home_folder(); home && !shared) shared = *home / ".local" / "share";
    if (!shared) return std::nullopt;
    std::filesystem::path folder;
    for (const std::filesystem::path& name : *shared / path_of(application)) {
        folder /= name;
        mkdir(folder.c_str(), S_IRWXU);  // Private, as the specification asks.
    }
    return folder;
}

std::optional<std::filesystem::path> home_folder() { return folder_named_by("HOME"); }

std::FILE* open_file(const std::filesystem::path& file, Access access) {
    return std::fopen(file.c_str(), access == Access::Read ? "rbe" : "wbe");
}

bool is_write_protected(const std::filesystem::path& file_or_folder) {
    return access(file_or_folder.c_str(), W_OK) != 0 && errno == EACCES;
}

void flush_to_disk(const std::filesystem::path& file_or_folder) {
    const Descriptor descriptor(file_or_folder);
    // A folder may be writable but not readable, and some file systems cannot flush one.
    if (descriptor.number < 0 ? errno != EACCES : fsync(descriptor.number) != 0 && errno != EINVAL)
        throw std::system_error(errno, std::generic_category());
}

void data_folder_changed() {}

}  // namespace engine
