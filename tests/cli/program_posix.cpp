#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <utility>

#include "cli/launching.hpp"
#include "cli/program.hpp"

namespace mines::testing {
namespace {

pid_t start(const std::string& arguments, const std::array<std::string, 3>& streams) {
    std::vector<std::string> words = words_of(arguments);
    words.insert(words.begin(), MINESWEEPER_PROGRAM);
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) argv[index] = words[index].data();
    const std::filesystem::path& folder = home();
    if (const pid_t child = fork(); child != 0) return child;

    std::filesystem::current_path(folder);
    setsid();  // So that a terminal opened below becomes the child's own.
    std::signal(SIGINT, SIG_DFL);
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "NO_COLOR"})
        unsetenv(name);
    setenv("LC_ALL", "zh_CN.UTF-8", 1);  // Which the commands must not follow.
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    for (int stream = 0; stream < 3; ++stream) {
        dup2(open(streams[stream].c_str(), stream == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC, 0600),
             stream);
    }
    execv(argv[0], argv.data());
    _exit(127);
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

int run_program(const std::string& arguments, const std::array<std::string, 3>& streams) {
    return status_of(start(arguments, streams));
}

void given_link(const std::string& name, const std::filesystem::path& target) {
    std::filesystem::create_symlink(target, home() / name);
}

struct OnTerminal::Ends {
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    int device = -1;
    pid_t child = 0;
};

OnTerminal::OnTerminal(const std::string& arguments, int columns, int rows)
    : ends_(std::make_unique<Ends>()) {
    if (grantpt(ends_->keyboard) != 0 || unlockpt(ends_->keyboard) != 0)
        throw std::runtime_error("no pseudo-terminal");
    const std::string path = ptsname(ends_->keyboard);
    ends_->device = open(path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
    ioctl(ends_->device, TIOCSWINSZ, &size);
    ends_->child = start(arguments, {path, path, path});
}

OnTerminal::~OnTerminal() {
    if (ends_->child > 0) {
        kill(ends_->child, SIGKILL);
        await_exit();
    }
    close(ends_->device);
    close(ends_->keyboard);
}

void OnTerminal::type(const std::string& keys) const {
    if (write(ends_->keyboard, keys.data(), keys.size()) != std::ssize(keys))
        throw std::runtime_error("cannot type");
}

int OnTerminal::await_exit() { return status_of(std::exchange(ends_->child, 0)); }

bool OnTerminal::echoes_and_waits_for_enter() const {
    termios modes{};
    tcgetattr(ends_->device, &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
}

std::string OnTerminal::read_screen() const {
    pollfd screen{.fd = ends_->keyboard, .events = POLLIN};
    std::array<char, 4096> buffer{};
    const auto size = poll(&screen, 1, 30'000) > 0 ? read(ends_->keyboard, buffer.data(), buffer.size()) : 0;
    return size > 0 ? std::string(buffer.data(), size) : "";
}

}  // namespace mines::testing
