#include "engine/web/host.hpp"

#include "engine/system/web/page.hpp"

namespace engine {
namespace {

Loop* page_loop = nullptr;
Scene* page_scene = nullptr;

}  // namespace

void run_in_page(Loop& loop, Scene& scene) {
    page_loop = &loop;
    page_scene = &scene;
    SDL_AddEventWatch(
        [](void*, SDL_Event* event) {
            if (event->type != SDL_POLLSENTINEL) page_request_step();
            return 0;
        },
        nullptr);
}

// Returns the milliseconds until the next step, or -1 if only an event calls for one.
PAGE_CALLS double game_step() {
    const std::optional<Time> wait = page_loop->step(*page_scene);
    return wait ? std::chrono::duration<double, std::milli>(*wait).count() : -1;
}

PAGE_CALLS void game_wake() {
    if (page_loop) wake_loop();
}

}  // namespace engine
