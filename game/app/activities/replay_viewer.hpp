#pragma once

#include "app/activities/activity.hpp"
#include "app/aids/replay_study.hpp"
#include "app/aids/retry.hpp"
#include "app/solver_job.hpp"

namespace mines::app {

// What has to be worked out before a replay can be shown. Slow on a huge board, so it is made on a worker.
struct PreparedReplay {
    enum class Start : std::uint8_t { Playing, AtLastMistake, BeforeLastMove };

    PreparedReplay(ReplayFile replay, Start how);

    ReplayFile file;
    Start start;
    Play beginning;
    std::optional<LiveCounter> first_counter;
    Score score;
    Millis began{};          // The recording's time at the first opening.
    std::vector<int> stops;  // The events that made moves, and last of all the end.
};

// A recording played back through the live game's own rules, with its review.
class ReplayViewer : public Activity {
public:
    ReplayViewer(PreparedReplay replay, const Services& services);

    BoardSpec spec() const override;
    BoardPicture picture() const override;
    Dashboard dashboard(Stamp now) const override;
    Banner banner() const override;
    std::optional<ReplayView> replay() const override;
    std::optional<SideBoard> side_board() const override { return study_.plan_board(play_.clicks().total()); }
    std::vector<text::CounterRow> counters() const override;
    bool can_be_aided() const override { return !playing_ && !play_.game().is_over(); }
    Position position() const override { return play_.game().position(); }
    bool knows_mines() const override { return true; }
    std::optional<ReplayFile> game_file() const override { return replay_.file; }
    std::optional<Recording> game_to_take_over() const override;
    void input(Input input, engine::Point place, Stamp stamp) override;
    bool perform(const Action& action, Stamp stamp) override;
    void update(Stamp now) override;
    void tick(std::chrono::microseconds length) override;
    bool is_animating() const override { return playing_; }
    bool is_busy() const override {
        return reviewer_.is_running() || study_.is_busy() || (retry_ && retry_->is_busy());
    }

private:
    const std::vector<InputEvent>& events() const { return replay_.file.recording.events; }
    Millis time() const { return std::chrono::duration_cast<Millis>(time_); }
    Millis length() const { return replay_.score.time; }
    const GradedMove* upcoming() const;

    bool perform(Command command);
    void set_speed(int index) { speed_ = std::clamp(index, 0, static_cast<int>(replay_speeds.size()) - 1); }
    void seek(Millis time);
    // Stops just before an event.
    void go_to_event(int event);
    void play_up_to(int event);
    void catch_up_with_time();
    void step(int direction);

    const Services& services_;
    PreparedReplay replay_;
    Play play_;
    std::optional<LiveCounter> counter_;
    int next_event_ = 0;
    std::chrono::duration<double, std::milli> time_{};
    bool playing_;
    bool wants_mistake_;
    int speed_ = 2;
    SolverJob<Review> reviewer_;
    std::optional<Review> review_;
    std::optional<Retry> retry_;
    ReplayStudy study_;
};

}  // namespace mines::app
