#pragma once

#include "app/activities/session.hpp"

namespace mines::app {

// Lets the solver's bot play the live game, through the same input as a player's keys.
class BotPlayer {
public:
    explicit BotPlayer(const Services& services) : thinker_(services) {}

    bool is_playing() const { return playing_; }
    void toggle() { playing_ = !playing_; }
    void stop();
    void step() { wants_move_ = true; }
    bool is_busy() const { return wants_move_ || thinker_.is_running(); }

    void tick();
    void update(Session& session, Stamp now);

private:
    SolverJob<Pointer> thinker_;
    unsigned knowledge_ = 0;
    bool playing_ = false;
    bool wants_move_ = false;
    int ticks_ = 0;
};

}  // namespace mines::app
