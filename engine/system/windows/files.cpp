#include "engine/system/files.hpp"

#include <cstdlib>

#include "engine/system/windows/win32.hpp"

namespace engine {
namespace {

std::optional<std::filesystem::path> folder_named_by(const wchar_t* variable) {
    const wchar_t* const value = _wgetenv(variable);
    if (value == nullptr || *value == L'\0') return std::nullopt;
    return value;
}

}  // namespace

// Not the roaming folder, which may be on a network, where SQLite's log does not work.
std::optional<std::filesystem::path> data_folder(std::string_view application) {
    const std::optional<std::filesystem::path> shared = folder_named_by(L"LOCALAPPDATA");
    if (!shared) return std::nullopt;
    std::filesystem::path folder = *shared / path_of(application);
    std::error_code told_when_saving;
    std::filesystem::create_directories(folder, told_when_saving);
    return folder;
}

std::optional<std::filesystem::path> home_folder() { return folder_named_by(L"USERPROFILE"); }

// For a folder, the read-only mark means something else, and the right to write is the right to add a file.
std::FILE* open_file(const std::filesystem::path& file, Access access) {
    return _wfopen(file.c_str(), access == Access::Read ? L"rb" : L"wb");
}

bool is_write_protected(const std::filesystem::path& file_or_folder) {
    const DWORD marks = GetFileAttributesW(file_or_folder.c_str());
    if ((marks & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) == FILE_ATTRIBUTE_READONLY)
        return true;
    return !win32::open(file_or_folder, FILE_WRITE_DATA) && GetLastError() == ERROR_ACCESS_DENIED;
}

void flush_to_disk(const std::filesystem::path& file_or_folder) {
    const win32::Handle handle = win32::open(file_or_folder, GENERIC_WRITE);
    if (handle ? FlushFileBuffers(handle.get()) : GetLastError() == ERROR_ACCESS_DENIED) return;
    const std::error_code failure = win32::last_error();
    // Only some file systems can flush a folder.
    if (!std::filesystem::is_directory(file_or_folder)) throw std::system_error(failure);
}

void data_folder_changed() {}

}  // namespace engine
