// Whole files, and where the player's are. Failures throw std::system_error.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// Every text that names a file is UTF-8, whatever the platform's paths are made of.
std::filesystem::path path_of(std::string_view utf8);
std::string utf8_of(const std::filesystem::path& path);

// Reading and replacing refuse a folder (std::errc::is_a_directory), a pipe or a device (not_supported), and
// a reserved file (device_or_resource_busy).

// Refuses a larger file without reading it (file_too_large).
std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes);
// All or nothing, even if the power fails. A link keeps pointing at the file.
void replace_file(const std::filesystem::path& file, std::string_view bytes);
// The same, with what `fill` writes into an empty draft. What it throws is passed on.
void replace_file_with(const std::filesystem::path& file,
                       const std::function<void(const std::filesystem::path& draft)>& fill);

// Keeps the functions above away from files that a library has open. Even reading one would do harm: POSIX
// drops all of a process's locks on a file when any descriptor of it is closed.
class ReservedFiles {
public:
    explicit ReservedFiles(std::vector<std::filesystem::path> files);
    ~ReservedFiles();
    ReservedFiles(const ReservedFiles&) = delete;
    ReservedFiles& operator=(const ReservedFiles&) = delete;

private:
    std::vector<std::filesystem::path> files_;
};

// By any path or link, and whether or not the file exists yet.
bool is_reserved(const std::filesystem::path& file);

// Each platform has its own version of the rest, none of which throws unless it says so.

// As std::fopen, for bytes.
enum class Access : std::uint8_t { Read, Write };
std::FILE* open_file(const std::filesystem::path& file, Access access);

// Empty if the system names none. Made if it can be.
std::optional<std::filesystem::path> data_folder(std::string_view application);
std::optional<std::filesystem::path> home_folder();

// It exists, and this user may not write to it.
bool is_write_protected(const std::filesystem::path& file_or_folder);
// Returns once a file's bytes, or a folder's names, would survive a power cut. Throws.
void flush_to_disk(const std::filesystem::path& file_or_folder);
// Call it after each change in the data folder. A browser keeps files in memory until it is told.
void data_folder_changed();

}  // namespace engine
