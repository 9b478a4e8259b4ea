#include "ui/aids/bot_player.hpp"

#include "solver/bot/best_move.hpp"

namespace mines::ui {

void BotPlayer::tick() {
    constexpr int ticks_a_move = 6;  // Slow enough to watch.
    if (playing_ && ++ticks_ % ticks_a_move == 0) wants_move_ = true;
}

void BotPlayer::update(Session& session, Stamp now) {
    if (!session.can_be_aided()) playing_ = wants_move_ = false;
    if (!session.can_be_aided() || session.knowledge() != knowledge_) thinker_.cancel();
    std::chrono::milliseconds patience{};
    if (std::exchange(wants_move_, false) && !thinker_.is_running() && !session.is_busy()) {
        session.mark_assisted();
        knowledge_ = session.knowledge();
        thinker_.start([position = session.position(), first_click = session.game().spec().first_click](
                           const Effort& effort) { return best_move(position, first_click, effort); });
        patience = a_moment;
    }
    const Pointer cell = thinker_.take(patience).value_or(no_cell);
    if (cell == no_cell) return;
    const engine::Point place = centre_of(session.game().grid(), cell);
    if (session.game().cover(cell) == Cover::Flagged) session.input(Input::FlagKey, place, now);
    session.input(Input::OpenKey, place, now);
}

}  // namespace mines::ui
