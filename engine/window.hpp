#pragma once

#include <SDL.h>

#include <string>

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

// The one window. Everything outside this class is measured in pixels.
class Window {
public:
    struct Setup {
        std::string title;
        Size size;  // In the desktop's units, like windowed_size().
        Size least_size;
        bool fullscreen = false;
    };

    explicit Window(const Setup& setup);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    Size pixels() const;
    // Above 1 on a HiDPI display.
    double pixels_per_unit() const;
    Point to_pixels(int x, int y) const { return Point{1.0 * x, 1.0 * y} * pixels_per_unit(); }
    // Empty while the desktop decides the size: fullscreen or maximised.
    Size windowed_size() const;
    int refresh_rate() const;

    bool is_fullscreen() const;
    void set_fullscreen(bool fullscreen);
    void set_icon(Image icon);

private:
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

std::string clipboard_text();
void set_clipboard_text(const std::string& text);
// The platform's folder for an application's data, or nothing if there is none.
std::string data_folder(const char* application);

}  // namespace engine
