#pragma once

#include <SDL.h>

#include <string>

#include "engine/focus_click.hpp"
#include "engine/image.hpp"
#include "engine/sdl_handle.hpp"

namespace engine {

// Keeps SDL's video system running, as all else here needs. Throws if there is no display.
struct Video {
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

Size desktop_size();

inline bool is_mouse(const SDL_Event& event) {
    return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
}
inline bool is_finger(const SDL_Event& event) {
    return event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION;
}

// The one window. Everything outside this class is measured in pixels.
class Window {
public:
    struct Extent {
        Size size;  // In the desktop's units, when neither of the below.
        bool is_maximised = false;
        bool is_fullscreen = false;

        bool operator==(const Extent&) const = default;
    };

    Window(const std::string& title, Extent extent, Size least_size);

    // Show it every event. Returns false for one that must do nothing, such as the click that focuses the
    // window.
    bool admits(const SDL_Event& event);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    Size pixels() const;
    // Above 1 on a HiDPI display.
    double pixels_per_unit() const;
    Point to_pixels(int x, int y) const { return Point{1.0 * x, 1.0 * y} * pixels_per_unit(); }
    int refresh_rate() const;

    // As the player has left it, whether through us or through the desktop.
    const Extent& extent() const { return extent_; }
    void set_fullscreen(bool fullscreen);
    void set_title(const std::string& title);
    void set_icon(Image icon);

private:
    void follow_desktop();

    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Extent extent_;
    Size size_before_;
    bool desktop_said_fullscreen_ = false;
    std::optional<FocusClick> focus_click_;  // Where SDL does not drop it.
};

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace engine
