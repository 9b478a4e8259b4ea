#pragma once

#include "ui/screen.hpp"

namespace mines::ui {

// The game in its window, with all that it needs, for a host to step.
class Program {
public:
    // Throws if there is no display, having left the player's database alone.
    explicit Program(const WindowRequest& request, engine::Platform platform = {});

    // Returns how soon to call it again if no event comes first.
    std::optional<engine::Time> step() { return screen_.loop().step(screen_); }

    app::App& app() { return app_; }
    const app::App& app() const { return app_; }
    Screen& screen() { return screen_; }
    const Screen& screen() const { return screen_; }

private:
    engine::Video video_;
    engine::SdlHost host_;
    engine::SdlClock clock_;
    std::unique_ptr<engine::Workers> workers_ = engine::background_workers(engine::wake_loop);
    engine::Audio audio_{*workers_, clock_};
    app::App app_;
    Screen screen_{app_, host_, audio_};
};

}  // namespace mines::ui
