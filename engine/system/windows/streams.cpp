// Not through the C library, which would change line ends, stop at Ctrl+Z and use the console's code page.
#include "engine/system/streams.hpp"

#include <array>
#include <cstdlib>
#include <istream>

#include "engine/system/windows/console.hpp"

namespace engine {
namespace {

class InputBuffer : public std::streambuf {
    int_type underflow() override {
        DWORD size = 0;
        ReadFile(win32::handle_of(Stream::Input), bytes_.data(), static_cast<DWORD>(bytes_.size()), &size,
                 nullptr);
        setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
        return size > 0 ? traits_type::to_int_type(bytes_[0]) : traits_type::eof();
    }

    std::array<char, 1 << 14> bytes_{};
};

template <class Text, class Write>
std::error_code write_all(HANDLE handle, const Text& text, Write write) {
    DWORD written = 0;
    for (std::size_t done = 0; done < text.size(); done += written)
        if (!write(handle, text.data() + done, static_cast<DWORD>(text.size() - done), &written, nullptr))
            return win32::last_error();
    return {};
}

}  // namespace

std::istream& standard_input() {
    static InputBuffer buffer;
    static std::istream input(&buffer);
    return input;
}

std::unique_ptr<std::istream> open_pipe(const std::filesystem::path& /*path*/) { return nullptr; }

std::error_code write_to(Stream stream, std::string_view bytes) {
    const HANDLE handle = win32::handle_of(stream);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode))
        return write_all(handle, win32::utf16_of(bytes), WriteConsoleW);
    const std::error_code failure = write_all(handle, bytes, WriteFile);
    // The reader has seen enough, which SIGPIPE takes as quietly elsewhere.
    for (const int gone : {ERROR_NO_DATA, ERROR_BROKEN_PIPE, ERROR_PIPE_NOT_CONNECTED})
        if (failure.value() == gone) std::_Exit(EXIT_FAILURE);
    return failure;
}

}  // namespace engine
