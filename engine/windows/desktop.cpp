#include "engine/desktop.hpp"

namespace engine::desktop {

bool is_offered() {
    // The window's unit becomes a 96th of an inch on whichever monitor it is, and SDL resizes it to suit.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");  // Or an input method's list of characters is hidden.
    return true;
}

void prepare() {}

bool prefers_software() { return false; }

std::optional<double> scale() { return std::nullopt; }

// SDL's flags need no watching. But it gives the desktop's size in pixels and not in units, so a new window
// may be too large for a scaled one, and have its title bar out of reach.
void watch_state(SDL_Window* window) {
    if (const WindowState state = state_of(window); state.is_maximised || state.is_fullscreen) return;
    constexpr int title_bar = 32;
    SDL_Rect room{};
    SDL_Rect place{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0) return;
    SDL_GetWindowSize(window, &place.w, &place.h);
    place.w = SDL_min(place.w, room.w);
    place.h = SDL_min(place.h, room.h - title_bar);
    SDL_SetWindowSize(window, place.w, place.h);
    SDL_SetWindowPosition(window, room.x + (room.w - place.w) / 2,
                          room.y + (room.h + title_bar - place.h) / 2);
}

WindowState state_of(SDL_Window* window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    return {(flags & SDL_WINDOW_MAXIMIZED) != 0, (flags & SDL_WINDOW_FULLSCREEN) != 0};
}

}  // namespace engine::desktop
