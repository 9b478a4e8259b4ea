#include "engine/system/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace engine {
namespace {

constexpr std::array watched_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

termios usual_modes;  // Global, because signal handlers need it.

// These two run in signal handlers too, so they use nothing but system calls.
void switch_terminal(const termios& modes, std::string_view escapes) {
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, escapes.data(), escapes.size());
}

void set_full_screen(bool on) {
    if (!on) return switch_terminal(usual_modes, "\x1b[0m\x1b[?25h\x1b[?1049l");
    termios modes = usual_modes;
    modes.c_lflag &= ~tcflag_t{ICANON | ECHO};
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    switch_terminal(modes, "\x1b[?1049h\x1b[?25l");
}

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_NODEFER | SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void on_signal(int signal) {
    if (signal == SIGWINCH) return;  // Interrupting the wait for a key is enough to redraw.
    set_full_screen(false);
    set_handler(signal, SIG_DFL);
    raise(signal);  // Returns only when a suspended program is resumed.
    set_handler(signal, on_signal);
    set_full_screen(true);
}

}  // namespace

std::optional<TerminalSize> terminal_size(Stream stream) {
    constexpr std::array descriptors{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    winsize size{};
    if (ioctl(descriptors[static_cast<int>(stream)], TIOCGWINSZ, &size) != 0) return std::nullopt;
    return size.ws_col > 0 && size.ws_row > 0 ? TerminalSize{size.ws_col, size.ws_row} : TerminalSize{80, 24};
}

bool output_takes_colour() {
    const char* const objection = std::getenv("NO_COLOR");
    return terminal_size(Stream::Output) && (objection == nullptr || *objection == '\0');
}

void take_input_from_terminal() {
    const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (terminal < 0) return;
    dup2(terminal, STDIN_FILENO);
    close(terminal);
}

FullScreen::FullScreen() {
    tcgetattr(STDIN_FILENO, &usual_modes);
    for (const int signal : watched_signals) set_handler(signal, on_signal);
    set_full_screen(true);
}

FullScreen::~FullScreen() {
    set_full_screen(false);
    for (const int signal : watched_signals) set_handler(signal, SIG_DFL);
}

std::optional<std::string> FullScreen::read_keys() {
    if (ended_) return std::nullopt;
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, -1) < 0 && errno == EINTR) return "";
    std::array<char, 256> buffer{};
    const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size <= 0) return std::nullopt;
    const std::string_view keys(buffer.data(), size);
    const std::size_t end = keys.find(static_cast<char>(usual_modes.c_cc[VEOF]));
    ended_ = end != std::string_view::npos;
    return std::string(keys.substr(0, end));
}

}  // namespace engine
