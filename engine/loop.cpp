#include "engine/loop.hpp"

#include <algorithm>

namespace engine {

using namespace std::chrono_literals;

Time SdlHost::now() const {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

std::optional<SDL_Event> SdlHost::next_event(std::optional<Time> patience) {
    const int timeout =
        patience ? static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(*patience).count()) : -1;
    SDL_Event event;
    if (!SDL_WaitEventTimeout(&event, timeout)) return std::nullopt;
    return event;
}

void wake_loop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

Loop::Loop(Host& host, int frames_a_second)
    : host_(host),
      frame_interval_(Time(1s) / frames_a_second),
      last_turn_(host.now()),
      last_frame_(last_turn_) {
    counted_.since = last_turn_;
}

std::optional<Time> Loop::next_frame_at(const Scene& scene) const {
    if (redraw_ == Redraw::Now || single_steps_ > 0) return last_frame_;
    if (redraw_ == Redraw::Paced || is_ticking(scene)) return last_frame_ + frame_interval_;
    return wake_at_;
}

void Loop::turn(Scene& scene, std::optional<Time> longest_sleep) {
    const bool was_ticking = is_ticking(scene);
    std::optional<Time> patience = longest_sleep;
    if (const auto due = next_frame_at(scene)) {
        patience = std::clamp(*due - host_.now(), Time{}, longest_sleep.value_or(Time::max()));
    }
    for (auto event = host_.next_event(patience); event; event = host_.next_event(Time{})) {
        redraw_ = std::max(redraw_, scene.handle(*event));
    }

    const Time now = host_.now();
    const auto due = next_frame_at(scene);
    // Time spent asleep is not owed to an animation that has only just begun.
    run_ticks(scene, was_ticking ? now - last_turn_ : Time{});
    last_turn_ = now;
    if (due && *due <= now) {
        draw(scene);
    } else if (was_ticking) {
        redraw_ = Redraw::Paced;  // These ticks may have been the animation's last.
    }
}

void Loop::run_ticks(Scene& scene, Time elapsed) {
    accumulator_ = std::min(accumulator_ + elapsed, most_ticks_a_frame * tick_length);
    const long ticks = accumulator_ / tick_length + single_steps_;
    accumulator_ %= tick_length;
    single_steps_ = 0;
    for (long tick = 0; tick < ticks; ++tick) scene.tick();
    stats_.ticks += ticks;
}

void Loop::draw(Scene& scene) {
    redraw_ = Redraw::No;
    last_frame_ = host_.now();
    const bool drew = scene.draw(is_ticking(scene) ? Seconds(accumulator_) / tick_length : 1.0);
    const Time now = host_.now();
    wake_at_ = scene.next_change();
    if (wake_at_) *wake_at_ += now;

    if (drew) {
        const std::size_t slot = stats_.frames++ % stats_.frame_ms.size();
        stats_.frame_ms[slot] = std::chrono::duration<float, std::milli>(now - last_frame_).count();
    }
    if (const Seconds span = now - counted_.since; span >= 1s) {
        stats_.ticks_a_second = static_cast<double>(stats_.ticks - counted_.ticks) / span.count();
        stats_.frames_a_second = static_cast<double>(stats_.frames - counted_.frames) / span.count();
        counted_ = {now, stats_.ticks, stats_.frames};
    }
}

}  // namespace engine
