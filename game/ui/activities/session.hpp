#pragma once

#include <deque>

#include "records/database/database.hpp"
#include "rules/attempt.hpp"
#include "solver/coach/review.hpp"
#include "ui/activities/stopwatch.hpp"
#include "ui/solver_job.hpp"

namespace mines::ui {

// What a move did, for sound and animation.
struct Happening {
    enum class Kind : std::uint8_t { Opened, Flagged, Unflagged, Won, Lost };

    Kind kind;
    Pointer cell;
    std::vector<Pointer> opened;  // The nearest few thousand.
    bool is_first = false;
};

// The player's game: it feeds input to the rules, runs the clock, asks the dealer for mines and keeps it all
// saved.
class Session : public Activity {
public:
    Session(Database& database, Attempt attempt, Labels labels, Millis elapsed = {});

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return !game().is_over() && !paused_; }
    Position position() const override { return game().position(); }
    std::optional<ReplayFile> game_file() const override;
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool perform(Command command, Stamp stamp) override;
    void update(Stamp now) override;
    bool is_busy() const override {
        return dealer_.is_running() || inquest_.is_running() || grader_.is_running();
    }

    const Attempt& attempt() const { return attempt_; }
    const Game& game() const { return attempt_.game(); }
    Labels labels() const { return labels_; }
    bool is_paused() const { return paused_; }
    // Begun by the player and not yet over: starting another game would throw this one away.
    bool is_under_way() const { return game().status() == Status::Playing && attempt_.can_undo(); }
    bool can_redo() const { return attempt_.redo_event({}).has_value(); }
    // After no board could be made, a count with which one can.
    std::optional<int> mines_to_offer() const { return failed_deal_.mines_to_offer; }
    // Until the clock shows its next second.
    std::optional<engine::Time> next_second(Stamp now) const;

    void set_preferences(bool question_marks, bool click_chords) {
        wanted_ = {.question_marks = question_marks, .super_click = click_chords};
    }
    void mark_assisted();
    void pause(Stamp stamp);
    void save(Stamp now);
    // Before another game takes its place.
    void abandon();

    std::vector<Happening> take_happenings() { return std::exchange(happenings_, {}); }

private:
    struct Timed {
        InputEvent event;  // Its time is set when it is applied.
        Stamp stamp;
    };

    struct Dealt {
        std::optional<Layout> layout;
        std::string failure;
        std::optional<int> mines_to_offer;
    };

    struct Ending {
        Score score;
        GameId id;
        std::optional<Loss> loss;
    };

    static Dealt ask_dealer(const Game& game, const Move& move, const Effort& effort);
    bool is_worth_recording(const InputEvent& motion, Stamp stamp) const;
    void submit(const Timed& timed);
    void collect_deal(std::chrono::milliseconds patience);
    bool is_making_board() const { return dealer_.is_running() && game().status() == Status::Ready; }
    void cancel_deal(Stamp stamp);
    void apply(Timed timed);
    void report(const Move& move, bool is_first);
    void finish(Stamp stamp);
    void undo(Stamp stamp);
    void resume(Stamp stamp);
    void find_grade();
    Millis time_shown(Stamp now) const;
    LiveGame live_game(Stamp now) const;
    Banner ending_banner() const;

    Database& database_;
    Attempt attempt_;
    Labels labels_;
    Stopwatch clock_;
    InputRules wanted_;
    bool paused_ = false;
    Millis saved_at_{};

    SolverJob<Dealt> dealer_;
    std::deque<Timed> waiting_;  // The event that needs the dealer, and those that came after it.
    Dealt failed_deal_;

    SolverJob<std::optional<Grade>> grader_;
    Pointer graded_from_ = no_cell;
    std::optional<Grade> grade_;

    std::optional<Ending> ending_;
    SolverJob<std::optional<Loss>> inquest_;
    std::vector<Happening> happenings_;
};

}  // namespace mines::ui
