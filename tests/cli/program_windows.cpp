// Redirected streams go to minesweeper.exe, and a terminal to minesweeper.com, as a shell would have it.
#define _WIN32_WINNT 0x0A00  // For pseudo-consoles.
#define NTDDI_VERSION 0x0A000006

#include "cli/launching.hpp"
#include "cli/program.hpp"
#include "engine/system/windows/win32.hpp"

namespace mines::testing {
namespace {

namespace fs = std::filesystem;
using engine::win32::Handle;

Handle start(const char* extension, const std::string& arguments, STARTUPINFOEXW startup) {
    const fs::path program = fs::absolute(MINESWEEPER_PROGRAM).replace_extension(extension);
    std::wstring line = L"minesweeper";
    for (const std::string& word : words_of(arguments)) {
        const bool needs_quotes = word.empty() || word.find_first_of("\t\n") != std::string::npos;
        line += engine::win32::utf16_of(needs_quotes ? " \"" + word + '"' : ' ' + word);
    }
    SetEnvironmentVariableW(L"LOCALAPPDATA", home().c_str());
    SetEnvironmentVariableW(L"NO_COLOR", nullptr);
    SetEnvironmentVariableW(L"SDL_VIDEODRIVER", L"none");
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, EXTENDED_STARTUPINFO_PRESENT,
                        nullptr, home().c_str(), &startup.StartupInfo, &child))
        throw std::system_error(engine::win32::last_error());
    CloseHandle(child.hThread);
    return Handle(child.hProcess);
}

int status_of(const Handle& child) {
    DWORD status = 0;
    if (WaitForSingleObject(child.get(), 120'000) != WAIT_OBJECT_0)
        throw std::runtime_error("it never ended");
    GetExitCodeProcess(child.get(), &status);
    return static_cast<int>(status);
}

// Wine takes a path that starts with a slash as its host's.
Handle inheritable(const std::string& name, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const fs::path path = name.starts_with('/') ? fs::path(name) : home() / name;
    return Handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ, &inherited, creation, 0, nullptr));
}

struct Pipe {
    Pipe() { CreatePipe(&from, &to, nullptr, 0); }
    ~Pipe() {
        CloseHandle(from);
        CloseHandle(to);
    }

    HANDLE from = nullptr;
    HANDLE to = nullptr;
};

}  // namespace

int run_program(const std::string& arguments, const std::array<std::string, 3>& streams) {
    const Handle input = inheritable(streams[0], GENERIC_READ, OPEN_EXISTING);
    const Handle output = inheritable(streams[1], GENERIC_WRITE, CREATE_ALWAYS);
    const Handle error = inheritable(streams[2], GENERIC_WRITE, CREATE_ALWAYS);
    return status_of(
        start(".exe", arguments,
              {{.hStdInput = input.get(), .hStdOutput = output.get(), .hStdError = error.get()}}));
}

// Making a link takes a privilege.
void given_link(const std::string& name, const fs::path& target) {
    fs::copy(target, home() / name, fs::copy_options::recursive);
}

struct OnTerminal::Ends {
    Pipe keyboard;
    Pipe screen;
    HPCON console = nullptr;
    Handle child;
};

OnTerminal::OnTerminal(const std::string& arguments, int columns, int rows)
    : ends_(std::make_unique<Ends>()) {
    const COORD size{static_cast<SHORT>(columns), static_cast<SHORT>(rows)};
    if (FAILED(CreatePseudoConsole(size, ends_->keyboard.from, ends_->screen.to, 0, &ends_->console)))
        throw std::runtime_error("no pseudo-console");
    std::array<void*, 32> room{};
    SIZE_T bytes = sizeof room;
    const auto attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    InitializeProcThreadAttributeList(attributes, 1, 0, &bytes);
    UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, ends_->console,
                              sizeof(HPCON), nullptr, nullptr);
    ends_->child = start(".com", arguments, {.lpAttributeList = attributes});
}

OnTerminal::~OnTerminal() {
    TerminateProcess(ends_->child.get(), 1);
    const HPCON console = ends_->console;
    ends_.reset();  // Or the console could wait for its last output to be read.
    ClosePseudoConsole(console);
}

void OnTerminal::type(const std::string& keys) const {
    DWORD typed = 0;
    if (!WriteFile(ends_->keyboard.to, keys.data(), static_cast<DWORD>(keys.size()), &typed, nullptr))
        throw std::runtime_error("cannot type");
}

int OnTerminal::await_exit() { return status_of(ends_->child); }

std::string OnTerminal::read_screen() const {
    DWORD size = 0;
    for (int waited = 0; waited < 30'000 && size == 0; waited += 10) {
        Sleep(10);
        PeekNamedPipe(ends_->screen.from, nullptr, 0, nullptr, &size, nullptr);
    }
    std::string text(size, '\0');
    if (size > 0) ReadFile(ends_->screen.from, text.data(), size, &size, nullptr);
    return text;
}

}  // namespace mines::testing
