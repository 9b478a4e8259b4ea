#pragma once

#include <SDL.h>

#include <optional>

namespace engine {

// Repeats the last key held, by ticks, so that the rate is the game's own and not the desktop's.
template <class Meaning>
class KeyRepeat {
public:
    static constexpr int delay_ticks = 28;
    static constexpr int interval_ticks = 6;

    void press(SDL_Scancode key, Meaning meaning) {
        key_ = key;
        meaning_ = meaning;
        ticks_left_ = delay_ticks;
    }
    void release(SDL_Scancode key) {
        if (key == key_) stop();
    }
    void stop() { meaning_.reset(); }
    bool is_held() const { return meaning_.has_value(); }

    std::optional<Meaning> tick() {
        if (!meaning_ || --ticks_left_ > 0) return std::nullopt;
        ticks_left_ = interval_ticks;
        return meaning_;
    }

private:
    SDL_Scancode key_ = SDL_SCANCODE_UNKNOWN;
    std::optional<Meaning> meaning_;
    int ticks_left_ = 0;
};

}  // namespace engine
