// SDL's video driver for our page, in place of the one that comes with SDL. That one has no clipboard, drops
// or on-screen keyboard, is blurred at fractional pixel ratios and takes every key from the browser.
#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>

#include <span>
#include <string_view>
#include <vector>

#include "engine/system/web/page.hpp"
#include "engine/web/sdl_internals.hpp"

namespace engine {
namespace {

std::vector<Uint32> frame_pixels;

int start_video(SDL_VideoDevice*) {
    // Frames are paced by the browser, so the loop should never hold one back.
    const SDL_DisplayMode mode{SDL_PIXELFORMAT_RGB888, page_width(), page_height(), 1000};
    if (SDL_AddBasicVideoDisplay(&mode) < 0) return -1;
    SDL_AddDisplayMode(SDL_GetDisplay(0), &mode);
    return SDL_AddTouch(touch_screen, SDL_TOUCH_DEVICE_DIRECT, "");
}

// Whatever size was asked for, or SDL has assumed for fullscreen, the page decides.
void follow_page_size(SDL_VideoDevice* device) {
    if (device->windows)
        SDL_SendWindowEvent(device->windows, SDL_WINDOWEVENT_RESIZED, page_width(), page_height());
}

int create_window(SDL_VideoDevice*, SDL_Window* window) {
    window->w = page_width();
    window->h = page_height();
    SDL_SetMouseFocus(window);
    SDL_SetKeyboardFocus(window);
    return 0;
}

int create_frame(SDL_VideoDevice*, SDL_Window*, Uint32* format, void** pixels, int* pitch) {
    frame_pixels.assign(page_pixels_across() * page_pixels_down(), 0);
    *format = SDL_PIXELFORMAT_RGB888;
    *pixels = frame_pixels.data();
    *pitch = page_pixels_across() * 4;
    return 0;
}

int show_frame(SDL_VideoDevice*, SDL_Window* window, const SDL_Rect* areas, int count) {
    static std::vector<Uint32> rgba;
    for (const SDL_Rect& area : std::span(areas, count)) {
        rgba.resize(std::max<std::size_t>(rgba.size(), area.w * area.h));
        Uint32* to = rgba.data();
        for (int y = area.y; y < area.y + area.h; ++y) {
            for (const Uint32 pixel : std::span(&frame_pixels[y * window->surface->w + area.x], area.w))
                *to++ = 0xff000000U | (pixel & 0xffU) << 16U | (pixel & 0xff00U) | (pixel >> 16U & 0xffU);
        }
        page_show_pixels(rgba.data(), area.x, area.y, area.w, area.h);
    }
    return 0;
}

void offer_webgl(SDL_VideoDevice& device) {
    device.GL_LoadLibrary = [](auto*, const char*) { return 0; };
    // The renderer is linked to its functions. SDL looks up only this one.
    device.GL_GetProcAddress = [](auto*, const char* name) {
        return std::string_view(name) == "glGetString" ? reinterpret_cast<void*>(glGetString) : nullptr;
    };
    // The page has made the context, which this finds.
    device.GL_CreateContext = [](auto*, SDL_Window*) {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.enableExtensionsByDefault = false;
        const auto context = emscripten_webgl_create_context("canvas", &attributes);
        emscripten_webgl_make_context_current(context);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL holds the handle as a pointer.
        return reinterpret_cast<SDL_GLContext>(context);
    };
    device.GL_MakeCurrent = [](auto*, SDL_Window*, SDL_GLContext) { return 0; };
    device.GL_SwapWindow = [](auto*, SDL_Window*) { return 0; };
    device.GL_DeleteContext = [](auto*, SDL_GLContext) {};
}

SDL_VideoDevice* create_device() {
    auto* const device = static_cast<SDL_VideoDevice*>(SDL_calloc(1, sizeof(SDL_VideoDevice)));
    device->VideoInit = start_video;
    device->VideoQuit = [](auto*) {};
    device->free = [](auto* self) { SDL_free(self); };
    device->PumpEvents = follow_page_size;
    device->CreateSDLWindow = create_window;
    device->GetWindowSizeInPixels = [](auto*, SDL_Window*, int* width, int* height) {
        *width = page_pixels_across();
        *height = page_pixels_down();
    };
    device->SetWindowTitle = [](auto*, SDL_Window* window) { page_set_title(window->title); };
    device->SetWindowFullscreen = [](auto*, SDL_Window*, auto*, SDL_bool is_on) {
        page_set_fullscreen(is_on);
    };
    device->CreateWindowFramebuffer = create_frame;
    device->UpdateWindowFramebuffer = show_frame;
    device->HasScreenKeyboardSupport = [](auto*) { return SDL_TRUE; };
    device->StartTextInput = [](auto*) { page_set_typing(true); };
    device->StopTextInput = [](auto*) { page_set_typing(false); };
    device->SetClipboardText = [](auto*, const char* text) {
        page_set_clipboard(text);
        return 0;
    };
    offer_webgl(*device);
    return device;
}

}  // namespace
}  // namespace engine

// The name under which SDL looks for it.
VideoBootStrap Emscripten_bootstrap{"page", "The game's web page", engine::create_device};
