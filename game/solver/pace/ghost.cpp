#include "solver/pace/ghost.hpp"

#include "rules/counters.hpp"

namespace mines {

Ghost::Ghost(const Recording& recording) : reached_(1) {
    Play play(recording);
    LiveCounter counter;
    for (const InputEvent& event : recording.events) {
        counter.follow(play, play.feed(event));
        reached_.resize(counter.counters().score.board.bbbv_solved + 1, play.time());
    }
}

int Ghost::solved_at(Millis time) const {
    return static_cast<int>(std::upper_bound(reached_.begin() + 1, reached_.end(), time) - reached_.begin()) -
           1;
}

Lead Ghost::lead(int bbbv_solved, Millis time) const {
    Lead ahead{bbbv_solved - solved_at(time)};
    const int most = static_cast<int>(reached_.size()) - 1;
    if (bbbv_solved > most) return ahead;
    ahead.time = std::clamp(time, reached_[bbbv_solved], reached_[std::min(bbbv_solved + 1, most)]) - time;
    return ahead;
}

}  // namespace mines
