#include "engine/system/terminal.hpp"

#include <cstdlib>

#include "engine/system/windows/console.hpp"

namespace engine {
namespace {

DWORD usual_input_mode;  // Global, because the handler of Ctrl+C needs it.

void set_full_screen(bool on) {
    SetConsoleMode(win32::handle_of(Stream::Input),
                   on ? ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT : usual_input_mode);
    std::ignore = write_to(Stream::Output, on ? "\x1b[?1049h\x1b[?25l" : "\x1b[0m\x1b[?25h\x1b[?1049l");
}

BOOL WINAPI on_interruption(DWORD) {
    set_full_screen(false);
    return FALSE;  // The next handler ends the program.
}

// Leaves the present console for a new one, or for the shell's.
void change_console(bool to_new) {
    FreeConsole();
    to_new ? AllocConsole() : AttachConsole(ATTACH_PARENT_PROCESS);
    win32::connect_to_console(Stream::Input);
    win32::connect_to_console(Stream::Output);
    terminal_size(Stream::Output);  // Turns its escape sequences on.
}

}  // namespace

std::optional<TerminalSize> terminal_size(Stream stream) {
    HANDLE handle = win32::handle_of(stream);
    DWORD mode = 0;
    if (!GetConsoleMode(handle, &mode)) return std::nullopt;
    if (stream == Stream::Input) {
        handle = win32::handle_of(Stream::Output);  // A keyboard has no size.
    } else if (!SetConsoleMode(handle, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
        return std::nullopt;
    }
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(handle, &screen)) return TerminalSize{80, 24};
    const SMALL_RECT& shown = screen.srWindow;
    return TerminalSize{shown.Right - shown.Left + 1, shown.Bottom - shown.Top + 1};
}

bool output_takes_colour() {
    const char* const objection = std::getenv("NO_COLOR");
    return terminal_size(Stream::Output) && (objection == nullptr || *objection == '\0');
}

void take_input_from_terminal() { win32::connect_to_console(Stream::Input); }

// In a borrowed console the shell would get some of the keys, so we open one of our own meanwhile.
FullScreen::FullScreen() {
    if (win32::is_console_borrowed()) change_console(true);
    GetConsoleMode(win32::handle_of(Stream::Input), &usual_input_mode);
    SetConsoleCtrlHandler(on_interruption, TRUE);
    set_full_screen(true);
}

FullScreen::~FullScreen() {
    set_full_screen(false);
    SetConsoleCtrlHandler(on_interruption, FALSE);
    if (win32::is_console_borrowed()) change_console(false);
}

std::optional<std::string> FullScreen::read_keys() {
    constexpr wchar_t ctrl_d = 4;
    constexpr wchar_t ctrl_z = 26;
    INPUT_RECORD event{};
    DWORD count = 0;
    while (!ended_ && ReadConsoleInputW(win32::handle_of(Stream::Input), &event, 1, &count)) {
        if (event.EventType == WINDOW_BUFFER_SIZE_EVENT) return "";
        const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
        if (event.EventType != KEY_EVENT || !key.bKeyDown || key.uChar.UnicodeChar == 0) continue;
        ended_ = key.uChar.UnicodeChar == ctrl_d || key.uChar.UnicodeChar == ctrl_z;
        if (!ended_) return win32::utf8_of(std::wstring(key.wRepeatCount, key.uChar.UnicodeChar));
    }
    return std::nullopt;
}

}  // namespace engine
