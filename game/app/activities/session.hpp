#pragma once

#include <deque>

#include "app/activities/activity.hpp"
#include "app/activities/stopwatch.hpp"

#include "app/labelling.hpp"
#include "app/solver_job.hpp"

#include "app/activities/dealing.hpp"
#include "app/activities/surroundings.hpp"
#include "rules/attempt.hpp"

namespace mines::app {

// The player's game: it feeds input to the rules, runs the clock, asks the dealer for mines and keeps it all
// saved.
class Session : public Activity {
public:
    Session(const Surroundings& around, Attempt attempt, Labels labels, Millis elapsed = {});

    BoardSpec spec() const override { return game().spec(); }
    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return !game().is_over() && !paused_; }
    Position position() const override { return game().position(); }
    FirstCell first_cell() const override {
        return knows_mines() ? FirstCell::MayBeMine : FirstCell::Guaranteed;
    }
    bool knows_mines() const override { return !game().layout().empty(); }
    std::optional<ReplayFile> game_file() const override;
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool obeys_flag_mode_at(Pointer cell) const override;
    bool perform(const Action& action, Stamp stamp) override;
    void update(Stamp now) override;
    std::optional<Millis> next_change(Stamp now) const override;
    std::vector<text::CounterRow> counters() const override;
    bool is_busy() const override {
        return is_dealing() || loss_explainer_.is_running() || grader_.is_running();
    }

    const Attempt& attempt() const { return attempt_; }
    const Game& game() const { return attempt_.game(); }
    Labels labels() const { return labels_; }
    bool is_paused() const { return paused_; }
    bool is_dealing() const { return dealer_.is_running(); }
    // Begun by the player and not yet over: starting another game would throw this one away.
    bool is_under_way() const { return game().status() == Status::Playing && attempt_.can_undo(); }
    bool can_redo() const { return attempt_.redo_event({}).has_value(); }
    // Of what the player missed, once a loss has been explained.
    const Proof* missed_proof() const;

    // The share of the safe cells that is open.
    double share_cleared() const {
        return 1 - 1.0 * game().safe_cells_left() / (grid().cells() - spec().mines);
    }

    std::optional<std::chrono::year_month_day> daily_date() const;
    const std::optional<Ghost>& ghost() const { return ghost_; }
    void race(Ghost ghost) { ghost_ = std::move(ghost); }
    // Labels the game, if it is not over.
    void note(Circumstance circumstance);
    void pause(Stamp stamp);
    void save(Stamp now);
    // Before another game takes its place.
    void abandon();
    // While another game is saved in its place, it saves nothing.
    void set_saving(bool is_saving) { is_saving_ = is_saving; }
    Millis elapsed(Stamp now) const { return clock_.read(now); }

private:
    struct Timed {
        InputEvent event;  // Its time is set when it is applied.
        Stamp stamp;
    };

    struct Ending {
        Score score;
        GameId id;
        Timestamp at;
        std::optional<Loss> loss;
    };

    Stamp stamp_now() const { return around_.services.clock.stamp(); }
    bool is_worth_recording(const InputEvent& motion, Stamp stamp) const;
    void submit(const Timed& timed);
    void collect_deal();
    bool is_making_board() const { return is_dealing() && game().status() == Status::Ready; }
    void cancel_deal(Stamp stamp);
    void apply(Timed timed);
    void report(const Move& move, bool is_first);
    void finish(Stamp stamp);
    void undo(Stamp stamp);
    void resume(Stamp stamp);
    void find_grade();
    Millis time_shown(Stamp now) const;
    LiveGame live_game(Stamp now) const;
    Banner loss_banner() const;
    Banner win_banner() const;
    Banner race_banner() const;
    std::string race_result() const;
    std::string praise() const;

    Surroundings around_;
    Attempt attempt_;
    Labels labels_;
    Stopwatch clock_;
    bool paused_ = false;
    bool is_saving_ = true;
    Millis saved_at_{};

    SolverJob<Dealt> dealer_{around_.services};
    std::deque<Timed> waiting_;  // The event that needs the dealer, and those that came after it.
    Dealt failed_deal_;

    SolverJob<std::optional<Grade>> grader_{around_.services};
    Pointer graded_from_ = no_cell;
    std::optional<Grade> grade_;

    std::optional<LiveCounter> counter_;  // Only while it is needed.
    std::optional<Ghost> ghost_;

    std::optional<Ending> ending_;
    SolverJob<std::optional<Loss>> loss_explainer_{around_.services};
    std::shared_ptr<const Statistics> statistics_;  // Of a won game's category.
    std::shared_ptr<const std::vector<Category>> played_;
};

}  // namespace mines::app
