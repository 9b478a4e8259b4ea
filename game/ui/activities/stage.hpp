#pragma once

#include "ui/activities/replay_viewer.hpp"
#include "ui/activities/session.hpp"
#include "ui/settings.hpp"

namespace mines::ui {

// The player's game, and whatever is being shown in its place while it waits, paused.
class Stage {
public:
    Stage(Database& database, const Settings& settings);
    ~Stage() { session_->save(SDL_GetTicks()); }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    Activity& activity() { return visit_ ? *visit_ : *session_; }
    const Activity& activity() const { return visit_ ? *visit_ : *session_; }
    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    bool is_visiting() const { return visit_ != nullptr; }
    // Null unless that is what is showing.
    template <class Visit>
    Visit* visit() const {
        return dynamic_cast<Visit*>(visit_.get());
    }

    // On the board of the settings.
    void new_game(std::optional<Seed> seed = std::nullopt);
    void play(Attempt attempt, Labels labels);
    // At launch, in place of a game that has not begun.
    void resume(ResumedGame game);
    void show(std::unique_ptr<Activity> visit);
    void leave() { visit_.reset(); }

    // Undoes a restart, before any move of the new game. The old one stays in the history as abandoned.
    bool can_bring_back() const { return abandoned_ && !visit_ && !session_->attempt().can_undo(); }
    void bring_back();

    const BoardSpec& board_in_use() const { return board_in_use_; }
    // The board's settings have changed, but a game is in the way.
    bool has_pending_board() const { return settings_.board != board_in_use_; }
    // The player has asked for the settings' board, which a file's or a resumed game's may not be.
    void want_board();
    void update(Stamp now);
    bool is_busy() const { return activity().is_busy() || drill_finder_.is_running(); }

private:
    void seat(Attempt attempt, Labels labels, Millis elapsed);
    void find_drills();

    Database& database_;
    const Settings& settings_;
    BoardSpec board_in_use_;  // The settings' board when this game began.
    BoardSpec board_seen_;    // The same at the last update.
    std::unique_ptr<Session> session_;
    std::optional<Attempt> abandoned_;
    std::unique_ptr<Activity> visit_;
    unsigned drilled_knowledge_ = 0;
    SolverJob<std::vector<StoredDrill>> drill_finder_;
};

}  // namespace mines::ui
