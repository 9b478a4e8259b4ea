#include "desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace mines::bench {
namespace {

Display* display() {
    static Display* const connection = XOpenDisplay(nullptr);
    if (!connection) throw std::runtime_error("there is no X display");
    return connection;
}

}  // namespace

ScreenPoint middle_of_window() {
    const Window root = DefaultRootWindow(display());
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display(), root, XInternAtom(display(), "_NET_ACTIVE_WINDOW", False), 0, 1, False,
                       AnyPropertyType, &type, &format, &count, &rest, &data);
    Window window = count == 1 ? *reinterpret_cast<Window*>(data) : 0;
    XFree(data);
    if (window == 0) throw std::runtime_error("no window appeared");
    XWindowAttributes attributes;
    XGetWindowAttributes(display(), window, &attributes);
    ScreenPoint middle;
    XTranslateCoordinates(display(), window, root, attributes.width / 2, attributes.height / 2, &middle.x,
                          &middle.y, &window);
    return middle;
}

Patch patch_at(ScreenPoint point) {
    constexpr int side = 48;
    XImage* const image = XGetImage(display(), DefaultRootWindow(display()), point.x - side / 2,
                                    point.y - side / 2, side, side, AllPlanes, ZPixmap);
    Patch patch(image->data, image->data + image->bytes_per_line * side);
    XDestroyImage(image);
    return patch;
}

void move_pointer(ScreenPoint point) {
    XTestFakeMotionEvent(display(), -1, point.x, point.y, 0);
    XFlush(display());
}

void click(unsigned button) {
    for (const int is_press : {True, False}) XTestFakeButtonEvent(display(), button, is_press, 0);
    XFlush(display());
}

RunningProgram::RunningProgram(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) arguments[index] = command[index].data();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int failure = posix_spawn(&process_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) throw std::runtime_error("cannot run " + command[0]);
}

RunningProgram::~RunningProgram() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

double RunningProgram::cpu_seconds() const {
    clockid_t clock = 0;
    timespec time{};
    clock_getcpuclockid(process_, &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double RunningProgram::resident_mib() const {
    double pages = 0;
    std::ifstream("/proc/" + std::to_string(process_) + "/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

}  // namespace mines::bench
