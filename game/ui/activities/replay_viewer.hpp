#pragma once

#include "rules/score.hpp"
#include "solver/coach/review.hpp"
#include "ui/activities/activity.hpp"
#include "ui/solver_job.hpp"

namespace mines::ui {

inline constexpr std::array replay_speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

// A recording played back through the live game's own rules, with its review.
class ReplayViewer : public Activity {
public:
    // What has to be worked out before a replay can be shown. Slow on a huge board, so it can be made on a
    // worker.
    struct Reel {
        explicit Reel(ReplayFile replay);

        ReplayFile file;
        Play start;
        Score score;
        Millis began{};          // The recording's time at the first opening.
        std::vector<int> stops;  // The events that made moves, and last of all the end.
    };

    enum class Start : std::uint8_t { Playing, AtLastMistake };

    ReplayViewer(Reel reel, Start start);

    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    bool can_be_aided() const override { return !playing_ && !play_.game().is_over(); }
    Position position() const override { return play_.game().position(); }
    std::optional<ReplayFile> game_file() const override { return reel_.file; }
    bool perform(Command command, Stamp stamp) override;
    void update(Stamp now) override;
    void tick() override;
    bool is_animating() const override { return playing_; }
    bool is_busy() const override { return reviewer_.is_running(); }

    bool is_playing() const { return playing_; }
    Millis time() const { return std::chrono::duration_cast<Millis>(time_); }
    Millis length() const { return reel_.score.time; }
    const Score& score() const { return reel_.score; }
    int speed() const { return speed_; }
    void set_speed(int index) { speed_ = std::clamp(index, 0, static_cast<int>(replay_speeds.size()) - 1); }
    void seek(Millis time);
    // Stops just before an event.
    void go_to_event(int event);

    // Null while it is being made.
    const Review* review() const { return review_ ? &*review_ : nullptr; }
    float review_progress() const { return reviewer_.progress(); }
    // The graded move about to be made, while stopped.
    const GradedMove* upcoming() const;

    // The cell whose proof explains the upcoming move's verdict, if any.
    Pointer cell_to_explain() const;

    Mode mode() const { return reel_.file.our_mode(); }
    // The game so far, to play on from.
    Recording so_far() const;

private:
    const std::vector<InputEvent>& events() const { return reel_.file.recording.events; }
    void play_up_to(int event);
    void catch_up_with_time();
    void step(int direction);

    Reel reel_;
    Play play_;
    int next_event_ = 0;
    std::chrono::duration<double, std::milli> time_{};
    bool playing_;
    bool wants_mistake_;
    int speed_ = 2;
    SolverJob<Review> reviewer_;
    std::optional<Review> review_;
};

bool is_mistake(Verdict verdict);

}  // namespace mines::ui
