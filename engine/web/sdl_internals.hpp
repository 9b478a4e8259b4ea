// What SDL offers its video drivers.
#pragma once

#include <SDL.h>

extern "C" {
#include <SDL_private/src/events/SDL_events_c.h>
#include <SDL_private/src/video/SDL_sysvideo.h>
}

namespace engine {

inline constexpr SDL_TouchID touch_screen = 1;

}  // namespace engine
