#include "engine/desktop.hpp"

#include <algorithm>
#include <filesystem>
#include <span>
#include <string_view>

#include "engine/sdl_handle.hpp"

// Last, as Xlib's macros would rewrite the headers above.
#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xproto.h>

namespace engine::desktop {
namespace {

namespace fs = std::filesystem;

bool is_x11() { return std::string_view(SDL_GetCurrentVideoDriver()) == "x11"; }

// A card that can draw has a render node, or else is NVIDIA's or WSL's.
bool has_graphics_card() {
    std::error_code error;
    for (fs::directory_iterator node("/dev/dri", error); node != fs::directory_iterator();
         node.increment(error)) {
        if (node->path().filename().native().starts_with("renderD")) return true;
    }
    return fs::exists("/dev/nvidiactl", error) || fs::exists("/dev/dxg", error);
}

std::optional<SDL_SysWMinfo> x11_info_of(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version)
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) return std::nullopt;
    return info;
}

}  // namespace

bool is_offered() { return SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr; }

// SDL wakes its loop through a second connection, so a wake-up can arrive after the window has gone. Xlib
// would then end the program with an error.
void prepare() {
    static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        return error->error_code == BadWindow && error->request_code == X_SendEvent ? 0
                                                                                    : usual(display, error);
    });
}

// Under Wayland, SDL needs OpenGL even to show a software renderer's pixels.
bool prefers_software() { return is_x11() && !has_graphics_card(); }

std::optional<double> scale() {
    if (!is_x11()) return std::nullopt;
    const Handle<Display, XCloseDisplay> display(XOpenDisplay(nullptr));
    const char* const dots_an_inch = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    if (dots_an_inch && SDL_atof(dots_an_inch) > 0) return SDL_atof(dots_an_inch) / 96;
    // Nothing has been said, so a very tall desktop is taken to be a dense one.
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(0, &mode);
    return mode.h >= 2000 ? std::optional(2.0) : std::nullopt;
}

void watch_state(SDL_Window* window) {
    const auto info = x11_info_of(window);
    if (!info) return;
    static Atom state;
    state = XInternAtom(info->info.x11.display, "_NET_WM_STATE", False);
    SDL_SetEventFilter(
        [](void*, SDL_Event* event) -> int {
            if (event->type != SDL_SYSWMEVENT) return 1;
            const XEvent& native = event->syswm.msg->msg.x11.event;
            return native.type == PropertyNotify && native.xproperty.atom == state;
        },
        nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

// On X11, SDL's flags know only of the fullscreen that it asked for itself.
WindowState state_of(SDL_Window* window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    const WindowState told{(flags & SDL_WINDOW_MAXIMIZED) != 0, (flags & SDL_WINDOW_FULLSCREEN) != 0};
    const auto info = x11_info_of(window);
    if (!info) return told;
    Display* const display = info->info.x11.display;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, info->info.x11.window, XInternAtom(display, "_NET_WM_STATE", False), 0, 64,
                       False, XA_ATOM, &type, &format, &count, &left, &bytes);
    const Handle<unsigned char, XFree> owned(bytes);
    if (type != XA_ATOM) return told;
    const auto has = [&](const char* name) {
        return std::ranges::contains(std::span(reinterpret_cast<const Atom*>(bytes), count),
                                     XInternAtom(display, name, False));
    };
    return {has("_NET_WM_STATE_MAXIMIZED_VERT") && has("_NET_WM_STATE_MAXIMIZED_HORZ"),
            has("_NET_WM_STATE_FULLSCREEN")};
}

}  // namespace engine::desktop
