#include "engine/system/windows/console.hpp"

#include <array>

namespace engine::win32 {
namespace {

// Made on first use, so that a window that prints nothing does not end with the console that started it.
struct StandardStreams {
    StandardStreams() {
        // What the shell has redirected must be noted first, as attaching may replace it.
        for (const Stream stream : {Stream::Input, Stream::Output, Stream::Error})
            (*this)[stream] = GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream));
        is_borrowed = AttachConsole(ATTACH_PARENT_PROCESS);
        for (const Stream stream : {Stream::Input, Stream::Output, Stream::Error})
            if (GetFileType((*this)[stream]) == FILE_TYPE_UNKNOWN) (*this)[stream] = console_for(stream);
    }

    static HANDLE console_for(Stream stream) {
        return open(stream == Stream::Input ? L"CONIN$" : L"CONOUT$", GENERIC_READ | GENERIC_WRITE).release();
    }

    HANDLE& operator[](Stream stream) { return handles[static_cast<int>(stream)]; }

    std::array<HANDLE, 3> handles{};
    bool is_borrowed = false;
};

StandardStreams& standard_streams() {
    static StandardStreams streams;
    return streams;
}

}  // namespace

HANDLE handle_of(Stream stream) { return standard_streams()[stream]; }

bool is_console_borrowed() { return standard_streams().is_borrowed; }

void connect_to_console(Stream stream) {
    StandardStreams& streams = standard_streams();
    if (const HANDLE console = StandardStreams::console_for(stream)) streams[stream] = console;
}

}  // namespace engine::win32
