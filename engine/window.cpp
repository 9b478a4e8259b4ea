#include "engine/window.hpp"

#include <stdexcept>
#include <string_view>

#include "engine/desktop.hpp"

namespace engine {
namespace {

[[noreturn]] void fail(const std::string& what) { throw std::runtime_error(what + ": " + SDL_GetError()); }

}  // namespace

Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    desktop::prepare();
    // Left alone, SDL falls back on a driver that shows nothing, and the program would seem to hang.
    const bool chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    const bool started = (chosen || desktop::is_offered()) && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || (!chosen && (driver == "offscreen" || driver == "dummy"))) {
        SDL_Quit();
        throw std::runtime_error("no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)");
    }
    // Emulated OpenGL takes several times the memory and the launch. The environment overrules a hint.
    if (desktop::prefers_software()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

Video::~Video() { SDL_Quit(); }

Window::Window(const std::string& title, Extent extent, Size least_size) : extent_(extent) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (extent.is_maximised) flags |= SDL_WINDOW_MAXIMIZED;
    if (extent.is_fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    const Size most = desktop_size();
    size_before_ = extent_.size = {std::max(std::min(extent.size.width, most.width), least_size.width),
                                   std::max(std::min(extent.size.height, most.height), least_size.height)};
    window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   extent_.size.width, extent_.size.height, flags));
    if (!window_) fail("cannot open a window");
    SDL_SetWindowMinimumSize(handle(), least_size.width, least_size.height);
    // No vsync: a blocking present would stamp the input that arrives meanwhile late. The loop paces frames.
    renderer_.reset(SDL_CreateRenderer(handle(), -1, 0));
    if (!renderer_) fail("cannot draw in the window");
    desktop::watch_state(handle());
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "wayland") focus_click_.emplace();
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

bool Window::admits(const SDL_Event& event) {
    const auto is = [&](Uint8 kind) { return event.type == SDL_WINDOWEVENT && event.window.event == kind; };
    if (event.type == SDL_SYSWMEVENT || is(SDL_WINDOWEVENT_SIZE_CHANGED) || is(SDL_WINDOWEVENT_MAXIMIZED) ||
        is(SDL_WINDOWEVENT_RESTORED)) {
        follow_desktop();
    }
    if (is_finger(event)) {
        // A touchpad's fingers are not on the picture.
        const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.tfinger.touchId);
        return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    }
    if (is_mouse(event) && event.motion.which == SDL_TOUCH_MOUSEID) return false;
    return !focus_click_ || !focus_click_->is(event);
}

void Window::follow_desktop() {
    const desktop::WindowState state = desktop::state_of(handle());
    // Only a change counts: the desktop may not yet have heard what we asked for.
    if (std::exchange(desktop_said_fullscreen_, state.is_fullscreen) != state.is_fullscreen) {
        extent_.is_fullscreen = state.is_fullscreen;
        // Or SDL would bring it back after the next minimising.
        if (!state.is_fullscreen) SDL_SetWindowFullscreen(handle(), 0);
    }
    if (!extent_.is_fullscreen) extent_.is_maximised = state.is_maximised;
    Size size;
    SDL_GetWindowSize(handle(), &size.width, &size.height);
    if (state.is_maximised || state.is_fullscreen || extent_.is_fullscreen) {
        // The large size may have come ahead of the reason for it.
        SDL_Rect display{};
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(handle()), &display);
        if (size == extent_.size && size.width > display.w * 0.85) extent_.size = size_before_;
    } else if (size != extent_.size) {
        size_before_ = std::exchange(extent_.size, size);
    }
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

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(extent_.is_fullscreen, fullscreen) == fullscreen) return;
    // SDL leaves only a fullscreen that it knows of, so it is always told of one first.
    SDL_SetWindowFullscreen(handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (!fullscreen) SDL_SetWindowFullscreen(handle(), 0);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window.
void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the window.
void Window::set_icon(Image icon) {
    const Size size = icon.size();
    const Handle<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        icon.row(0), size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_ARGB8888));
    SDL_SetWindowIcon(handle(), surface.get());
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace engine
