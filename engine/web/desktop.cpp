#include "engine/desktop.hpp"

#include "engine/system/web/page.hpp"

namespace engine::desktop {

bool is_offered() { return true; }

void prepare() {}

bool prefers_software() { return !page_has_webgl(); }

std::optional<double> scale() { return std::nullopt; }

void watch_state(SDL_Window*) {}

WindowState state_of(SDL_Window*) { return {.is_fullscreen = page_is_fullscreen()}; }

}  // namespace engine::desktop
