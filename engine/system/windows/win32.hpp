// What this folder's files share: the Windows API's handles, failures and UTF-16.
#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace engine::win32 {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

// An existing file, folder or device, which others may go on using. Null if it cannot be opened.
inline Handle open(const std::filesystem::path& path, DWORD access) {
    const HANDLE handle =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::wstring utf16_of(std::string_view bytes, UINT code_page = CP_UTF8) {
    std::wstring text(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    text.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, text.data(), size));
    return text;
}

inline std::string utf8_of(std::wstring_view text) {
    std::string bytes(text.size() * 3, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

}  // namespace engine::win32
