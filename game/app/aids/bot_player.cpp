#include "app/aids/bot_player.hpp"

#include "solver/bot/best_move.hpp"

namespace mines::app {

void BotPlayer::stop() {
    playing_ = wants_move_ = false;
    thinker_.cancel();
}

void BotPlayer::tick() {
    constexpr int ticks_a_move = 6;  // Slow enough to watch.
    if (playing_ && ++ticks_ % ticks_a_move == 0) wants_move_ = true;
}

void BotPlayer::update(Session& session, Stamp now) {
    if (!session.can_be_aided()) return stop();
    if (session.knowledge() != knowledge_) thinker_.cancel();
    if (!thinker_.is_running() && !session.is_dealing() && std::exchange(wants_move_, false)) {
        session.note(Circumstance::BotMoved);
        knowledge_ = session.knowledge();
        thinker_.start([position = session.position(), first_click = session.spec().first_click](
                           const Effort& effort) { return best_move(position, first_click, effort); });
    }
    const Pointer cell = thinker_.take().value_or(no_cell);
    if (cell == no_cell) return;
    const engine::Point place = centre_of(session.grid(), cell);
    if (session.game().cover(cell) == Cover::Flagged) session.input(Input::FlagKey, place, now);
    session.input(Input::OpenKey, place, now);
}

}  // namespace mines::app
