#include "engine/window.hpp"

#include <stdexcept>
#include <string_view>

namespace engine {
namespace {

[[noreturn]] void fail(const std::string& what) { throw std::runtime_error(what + ": " + SDL_GetError()); }

std::string take(char* text) {
    const Handle<char, SDL_free> owned(text);
    return owned ? owned.get() : "";
}

}  // namespace

Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    // Left alone, SDL falls back on a driver that shows nothing, and the program would seem to hang.
    const bool chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    const bool offered = SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr;
    const bool started = (chosen || offered) && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || (!chosen && (driver == "offscreen" || driver == "dummy"))) {
        SDL_Quit();
        throw std::runtime_error("no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)");
    }
}

Video::~Video() { SDL_Quit(); }

Window::Window(const Setup& setup) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (setup.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    const Size desktop = desktop_size();
    const int width = std::max(std::min(setup.size.width, desktop.width), setup.least_size.width);
    const int height = std::max(std::min(setup.size.height, desktop.height), setup.least_size.height);
    window_.reset(SDL_CreateWindow(setup.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, flags));
    if (!window_) fail("cannot open a window");
    SDL_SetWindowMinimumSize(handle(), setup.least_size.width, setup.least_size.height);
    // No vsync: a blocking present would stamp the input that arrives meanwhile late. The loop paces frames.
    renderer_.reset(SDL_CreateRenderer(handle(), -1, 0));
    if (!renderer_) fail("cannot draw in the window");
    SDL_ShowWindow(handle());
    SDL_StopTextInput();  // Or an input method would take the letter keys.
}

Size Window::pixels() const {
    Size size;
    SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

double Window::pixels_per_unit() const {
    int units = 0;
    SDL_GetWindowSize(handle(), &units, nullptr);
    return units > 0 ? 1.0 * pixels().width / units : 1;
}

Size Window::windowed_size() const {
    Size size;
    if (!(SDL_GetWindowFlags(handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        SDL_GetWindowSize(handle(), &size.width, &size.height);
    }
    return size;
}

Size desktop_size() {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(0, &mode);
    return {mode.w, mode.h};
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::is_fullscreen() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window.
void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window.
void Window::set_icon(Image icon) {
    const Size size = icon.size();
    const Handle<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        icon.row(0), size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_ARGB8888));
    SDL_SetWindowIcon(handle(), surface.get());
}

std::string clipboard_text() { return take(SDL_GetClipboardText()); }

void set_clipboard_text(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string data_folder(const char* application) { return take(SDL_GetPrefPath("", application)); }

}  // namespace engine
