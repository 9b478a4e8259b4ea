#pragma once

#include <SDL.h>

#include <array>
#include <chrono>
#include <optional>

#include "engine/system/clock.hpp"

namespace engine {

using Seconds = std::chrono::duration<double>;
using Time = std::chrono::microseconds;

inline constexpr Time tick_length{8000};
inline constexpr double tick_seconds = Seconds(tick_length).count();
// After a stall the simulation skips ahead instead of racing to catch up.
inline constexpr int most_ticks_a_frame = 12;

enum class Redraw : std::uint8_t {
    No,
    Paced,  // With the display's next refresh: for streams, such as pointer motion.
    Now,
};

// What the loop runs.
class Scene {
public:
    virtual ~Scene() = default;
    virtual Redraw handle(const SDL_Event& event) = 0;
    virtual void tick() = 0;
    // `blend` is how far time has moved from the last tick towards the next. Returns whether anything
    // changed.
    virtual bool draw(double blend) = 0;
    // While false, there are no ticks and the loop sleeps.
    virtual bool is_animating() const = 0;
    // How long a still scene may sleep; nothing means until the next event.
    virtual std::optional<Time> next_change() const = 0;
    virtual bool is_over() const = 0;
};

// The clock and the event queue, which tests replace.
class Host {
public:
    virtual ~Host() = default;
    virtual Time now() const = 0;
    // Never waits.
    virtual std::optional<SDL_Event> next_event() = 0;
};

class SdlHost : public Host {
public:
    Time now() const override;
    std::optional<SDL_Event> next_event() override;
};

// The clock on which SDL stamps its events.
class SdlClock : public Clock {
public:
    Stamp stamp() const override { return SDL_GetTicks(); }
};

// Makes a sleeping loop draw a frame. Safe from any thread.
void wake_loop();

struct LoopStats {
    std::array<float, 120> frame_ms{};  // A ring, whose oldest entry is at frames % size.
    std::int64_t ticks = 0;
    long frames = 0;
    double ticks_a_second = 0;
    double frames_a_second = 0;
};

// The fixed-timestep loop: input as it arrives, ticks from an accumulator, then an interpolated frame.
class Loop {
public:
    Loop(Host& host, int frames_a_second);

    // Does what is due, without waiting. Returns how soon to call it again if no event comes first.
    std::optional<Time> step(Scene& scene);

    // Pausing stops the ticks; input and drawing go on.
    bool is_paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }
    void single_step() { ++single_steps_; }

    const LoopStats& stats() const { return stats_; }

private:
    bool is_ticking(const Scene& scene) const { return !paused_ && scene.is_animating(); }
    std::optional<Time> next_frame_at(const Scene& scene) const;
    void run_ticks(Scene& scene, Time elapsed);
    void draw(Scene& scene);

    Host& host_;
    Time frame_interval_;
    Time last_step_;
    Time last_frame_;
    std::optional<Time> wake_at_;
    Time accumulator_{};
    Redraw redraw_ = Redraw::Now;
    bool paused_ = false;
    int single_steps_ = 0;
    LoopStats stats_;
    struct {
        Time since{};
        std::int64_t ticks = 0;
        long frames = 0;
    } counted_;
};

// Until an event is queued, or for `longest`. A browser cannot do this, and calls step() from its own timers.
void sleep_until_event(std::optional<Time> longest);
// Steps and sleeps until the scene is over.
void run(Loop& loop, Scene& scene);

}  // namespace engine
