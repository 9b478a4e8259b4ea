// What SDL does not tell of the desktop. Each platform answers in a folder of its own.
#pragma once

#include <SDL.h>

#include <optional>

namespace engine::desktop {

// Before SDL's video starts: whether there is any point in starting it.
bool is_offered();
// Also before it starts.
void prepare();

// The rest need SDL's video running.

// Whether drawing by hand beats SDL's first choice, as it does when OpenGL would be emulated.
bool prefers_software();
// How large the player has asked for programs to be, over and above Window::pixels_per_unit().
std::optional<double> scale();

struct WindowState {
    bool is_maximised = false;
    bool is_fullscreen = false;
};

// From now on, an SDL_SYSWMEVENT says that state_of() may have changed.
void watch_state(SDL_Window* window);
// Whoever brought it about.
WindowState state_of(SDL_Window* window);

}  // namespace engine::desktop
