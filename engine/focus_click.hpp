#pragma once

#include <SDL.h>

#include <optional>
#include <utility>

namespace engine {

// Picks out the press that gives a window the focus, which may come just before the news of it or just after.
class FocusClick {
public:
    static constexpr Uint32 longest_gap_ms = 50;

    // Show it every event, in order.
    bool is(const SDL_Event& event) {
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            const auto gained_at = std::exchange(gained_at_, std::nullopt);
            return std::exchange(is_away_, false) ||
                   (gained_at && event.button.timestamp - *gained_at <= longest_gap_ms);
        }
        if (event.type != SDL_WINDOWEVENT) return false;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) is_away_ = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && std::exchange(is_away_, false))
            gained_at_ = event.window.timestamp;
        return false;
    }

private:
    bool is_away_ = false;
    std::optional<Uint32> gained_at_;
};

}  // namespace engine
