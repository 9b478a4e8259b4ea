#pragma once

#include "app/activities/session.hpp"

namespace mines::app {

// The player's game, and whatever is being shown in its place while it waits, paused.
class Activities {
public:
    explicit Activities(const Surroundings& around);

    Activity& shown() { return aside_ ? *aside_ : *session_; }
    const Activity& shown() const { return aside_ ? *aside_ : *session_; }
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    bool shows_game() const { return aside_ == nullptr; }

    const Surroundings& surroundings() const { return around_; }

    // On the board of the settings.
    void new_game(std::optional<Seed> seed = std::nullopt);
    void play(Attempt attempt, Circumstance origin);
    // The same, but a game under way stays saved until the first move on this board.
    void offer(Attempt attempt, Circumstance origin);
    // The offer holds for this seed and this first cell, so both stay.
    void take_offer(const UseMines& offer, Stamp stamp);
    // At launch, in place of a game that has not begun.
    void resume(ResumedGame game);
    void show(std::unique_ptr<Activity> aside);
    void return_to_game() { aside_.reset(); }

    // Undoes restarts, before any move of the new game. The old one stays in the history as abandoned.
    bool can_bring_back() const {
        return (abandoned_ || waiting_) && shows_game() && !session_->attempt().can_undo();
    }
    void bring_back();

    const BoardSpec& board_in_use() const { return board_in_use_; }
    // The board's settings have changed, but a game is in the way.
    bool has_pending_board() const { return around_.settings.board != board_in_use_; }
    // The player has asked for the settings' board, which a file's or a resumed game's may not be.
    void want_board();

    // Returns whether a game has ended since the last time.
    bool update(Stamp now);
    bool is_busy() const { return shown().is_busy() || drill_finder_.is_running(); }

private:
    struct Abandoned {
        Attempt attempt;
        Millis elapsed;
    };

    void abandon_game();
    void start_session(Attempt attempt, Labels labels, Millis elapsed);
    void find_drills();

    Surroundings around_;
    BoardSpec board_in_use_;  // The settings' board when this game began.
    std::unique_ptr<Session> session_;
    std::unique_ptr<Session> waiting_;  // Paused behind an offered board.
    std::optional<Abandoned> abandoned_;
    std::unique_ptr<Activity> aside_;
    unsigned ended_at_ = 0;
    SolverJob<std::vector<Drill>> drill_finder_{around_.services};
};

}  // namespace mines::app
