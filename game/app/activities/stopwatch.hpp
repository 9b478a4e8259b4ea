#pragma once

#include "app/services.hpp"
#include "rules/game.hpp"

namespace mines::app {

// A game's clock. It is read at each event's own stamp, so a slow frame cannot change a time.
class Stopwatch {
public:
    explicit Stopwatch(Millis elapsed) : elapsed_(elapsed) {}

    bool is_running() const { return since_.has_value(); }

    Millis read(Stamp stamp) const {
        if (!since_) return elapsed_;
        const std::int64_t run = std::max(static_cast<std::int32_t>(stamp - *since_), 0);
        return Millis(static_cast<std::int32_t>(std::min<std::int64_t>(elapsed_.count() + run, longest)));
    }

    void start(Stamp stamp) {
        if (!since_) since_ = stamp;
    }

    void stop(Stamp stamp) {
        elapsed_ = read(stamp);
        since_.reset();
    }

private:
    static constexpr std::int32_t longest = 1'000'000'000;

    Millis elapsed_;
    std::optional<Stamp> since_;
};

}  // namespace mines::app
