#include "engine/loop.hpp"

#include <algorithm>

namespace engine {

using namespace std::chrono_literals;

Time SdlHost::now() const {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

std::optional<SDL_Event> SdlHost::next_event() {
    SDL_Event event;
    if (!SDL_PollEvent(&event)) return std::nullopt;
    return event;
}

void wake_loop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

Loop::Loop(Host& host, int frames_a_second)
    : host_(host),
      frame_interval_(Time(1s) / frames_a_second),
      last_step_(host.now()),
      last_frame_(last_step_) {
    counted_.since = last_step_;
}

std::optional<Time> Loop::next_frame_at(const Scene& scene) const {
    if (redraw_ == Redraw::Now || single_steps_ > 0) return last_frame_;
    if (redraw_ == Redraw::Paced || is_ticking(scene)) return last_frame_ + frame_interval_;
    return wake_at_;
}

std::optional<Time> Loop::step(Scene& scene) {
    const bool was_ticking = is_ticking(scene);
    while (const auto event = host_.next_event()) redraw_ = std::max(redraw_, scene.handle(*event));

    const Time now = host_.now();
    const auto due = next_frame_at(scene);
    // Time spent asleep is not owed to an animation that has only just begun.
    run_ticks(scene, was_ticking ? now - last_step_ : Time{});
    last_step_ = now;
    if (due && *due <= now) {
        draw(scene);
    } else if (was_ticking) {
        redraw_ = Redraw::Paced;  // These ticks may have been the animation's last.
    }
    const auto next = next_frame_at(scene);
    if (!next) return std::nullopt;
    return std::max(*next - host_.now(), Time{});
}

void Loop::run_ticks(Scene& scene, Time elapsed) {
    accumulator_ = std::min(accumulator_ + elapsed, most_ticks_a_frame * tick_length);
    const std::int64_t ticks = accumulator_ / tick_length + single_steps_;
    accumulator_ %= tick_length;
    single_steps_ = 0;
    for (std::int64_t tick = 0; tick < ticks; ++tick) scene.tick();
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

void sleep_until_event(std::optional<Time> longest) {
    if (longest == Time{}) return;
    SDL_WaitEventTimeout(
        nullptr,
        longest ? static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(*longest).count()) : -1);
}

void run(Loop& loop, Scene& scene) {
    for (auto sleep = loop.step(scene); !scene.is_over(); sleep = loop.step(scene)) sleep_until_event(sleep);
}

}  // namespace engine
