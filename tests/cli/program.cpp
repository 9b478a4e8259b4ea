#include "cli/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

#include "support/scratch_folder.hpp"

namespace mines::testing {
namespace {

const std::filesystem::path& home() {
    static const ScratchFolder folder;
    return folder.path();
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string contents_of(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(home() / name, std::ios::binary).rdbuf();
    return bytes.str();
}

// `streams` are the paths of standard input, output and error.
pid_t start(const std::string& arguments, const std::array<std::string, 3>& streams) {
    std::vector<std::string> words = split(arguments, ' ');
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

std::vector<std::string> Outcome::lines() const { return split(out, '\n'); }

std::string Outcome::complaint() const { return err.find('\n') + 1 == err.size() ? err : ""; }

Outcome minesweeper(const std::string& arguments, const std::string& input) {
    given_file("in", input);
    const int status = status_of(start(arguments, {"in", "out", "err"}));
    return {status, contents_of("out"), contents_of("err")};
}

Outcome minesweeper_on_full_disk(const std::string& arguments) {
    const int status = status_of(start(arguments, {"/dev/null", "/dev/full", "err"}));
    return {status, "", contents_of("err")};
}

void given_file(const std::string& name, const std::string& bytes) {
    std::ofstream(home() / name, std::ios::binary) << bytes;
}

void given_link(const std::string& name, const std::filesystem::path& target) {
    std::filesystem::create_symlink(target, home() / name);
}

OnTerminal::OnTerminal(const std::string& arguments, int columns, int rows)
    : keyboard_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (grantpt(keyboard_) != 0 || unlockpt(keyboard_) != 0) throw std::runtime_error("no pseudo-terminal");
    const std::string path = ptsname(keyboard_);
    device_ = open(path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
    ioctl(device_, TIOCSWINSZ, &size);
    child_ = start(arguments, {path, path, path});
}

OnTerminal::~OnTerminal() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        await_exit();
    }
    close(device_);
    close(keyboard_);
}

void OnTerminal::type(const std::string& keys) const {
    if (write(keyboard_, keys.data(), keys.size()) != std::ssize(keys))
        throw std::runtime_error("cannot type");
}

std::string OnTerminal::await(const std::string& text) {
    while (unread_.find(text) == std::string::npos) {
        pollfd screen{.fd = keyboard_, .events = POLLIN};
        std::array<char, 4096> buffer{};
        const auto size = poll(&screen, 1, 30'000) > 0 ? read(keyboard_, buffer.data(), buffer.size()) : 0;
        if (size <= 0) throw std::runtime_error("\"" + text + "\" never came after:\n" + unread_);
        unread_.append(buffer.data(), size);
    }
    const std::size_t end = unread_.find(text) + text.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

int OnTerminal::await_exit() { return status_of(std::exchange(child_, 0)); }

bool OnTerminal::echoes_and_waits_for_enter() const {
    termios modes{};
    tcgetattr(device_, &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
}

}  // namespace mines::testing
