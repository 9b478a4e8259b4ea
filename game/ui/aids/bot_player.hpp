#pragma once

#include "ui/activities/session.hpp"

namespace mines::ui {

// Lets the solver's bot play the live game, through the same input as a player's keys.
class BotPlayer {
public:
    bool is_playing() const { return playing_; }
    void set_playing(bool playing) { playing_ = playing; }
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

}  // namespace mines::ui
