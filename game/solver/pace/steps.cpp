#include "solver/pace/steps.hpp"

#include <unordered_map>
#include <utility>

#include "rules/counters.hpp"
#include "solver/pace/hand.hpp"
#include "solver/pace/reader.hpp"

namespace mines::pace {
namespace {

constexpr Millis shortest_pause{1000};

TimePart thought_behind(std::optional<Pattern> pattern) {
    return pattern ? reading(*pattern) : TimePart::Guessing;
}

class StepFinder {
public:
    StepFinder(const Recording& recording, TimeBudget& budget, const Effort& effort)
        : recording_(recording), budget_(budget), play_(recording), reader_(play_.game(), effort) {
        counter_.follow(play_, std::nullopt);
    }

    bool is_over() const { return game().is_over(); }

    void feed(int index) {
        const bool is_timed = game().status() == Status::Playing && index >= recording_.setup_events;
        const Clicks clicks = play_.clicks();
        const int flagged_mines = counter_.counters().effective.right;
        const std::optional<Move> made = play_.feed(recording_.events[index]);
        counter_.follow(play_, made);
        now_ = index;
        if (!is_timed) {
            start_ = index;
        } else if (play_.clicks() != clicks) {
            add_click(clicks, made, counter_.counters().effective.right > flagged_mines);
        }
        if (made) reader_.follow(*made);
    }

    std::vector<Step> finish() && {
        if (play_.time() > (steps_.empty() ? Millis{} : steps_.back().end))
            steps_.push_back({.event = now_, .end = play_.time()});
        note_pause();
        const Counters& counters = counter_.counters();
        TimeSums& sums = budget_.sums;
        sums.games = 1;
        sums.bbbv = counters.score.board.bbbv;
        sums.bbbv_solved = counters.score.board.bbbv_solved;
        sums.chords = counters.score.clicks.chords;
        return std::move(steps_);
    }

private:
    const Game& game() const { return play_.game(); }
    int cell_size() const { return recording_.rules.cell_size; }
    std::span<const InputEvent> since_last_click() const {
        const int last = steps_.empty() ? start_ : steps_.back().event;
        return std::span(recording_.events).subspan(last, now_ - last + 1);
    }

    void add_click(Clicks before, const std::optional<Move>& made, bool flags_new_mine) {
        if (play_.clicks().right < before.right) take_back_right_press();
        Step step{now_, play_.cell_of(play_.last_event()), play_.time(),
                  travel_time(since_last_click(), cell_size())};
        if (made && opens(*made)) {
            note_pause();
            made->action == Action::Open ? read_opening(step) : read_chord(step);
        } else if (flags_new_mine) {
            step.thought = thought_behind(reader_.read(step.cell));
            step.chore = TimePart::Flagging;
        } else {
            step.chore = TimePart::WastedClicks;
            budget_.sums.empty_chords += play_.clicks().chords - before.chords;
            if (made) read_wasted_mark(step.cell);
        }
        steps_.push_back(step);
    }

    // It looked like a wasted click, but was the start of a chord.
    void take_back_right_press() {
        if (!steps_.empty() && recording_.events[steps_.back().event].input == Input::RightDown)
            steps_.pop_back();
    }

    void note_pause() {
        const Millis wait = play_.time() - std::exchange(last_opening_, play_.time());
        if (wait < shortest_pause) return;
        ++budget_.sums.pauses;
        budget_.sums.pause_ms += wait.count();
    }

    void read_opening(Step& step) {
        const std::optional<Pattern> pattern = reader_.read(step.cell);
        step.thought = thought_behind(pattern);
        if (pattern && game().status() != Status::Lost) return;
        if (const std::optional<Pattern> meant = find_slip(step.cell, false)) {
            step.thought = reading(*meant);
            step.chore = TimePart::WastedClicks;
        }
    }

    // With right flags a chord reads one number: the flags have paid for any pattern.
    void read_chord(Step& step) {
        step.thought = reading(Pattern::Single);
        if (game().status() != Status::Lost) return;
        for (const Pointer flag : game().grid().neighbours(step.cell)) {
            if (game().cover(flag) != Cover::Flagged || game().layout().has_mine(flag)) continue;
            const auto slip = slipped_flags_.find(flag);
            if (slip == slipped_flags_.end()) {
                step.thought = thought_behind(reader_.read(flag));
            } else {
                step.chore = TimePart::WastedClicks;
                budget_.misclicks.push_back({now_, flag, slip->second});
            }
            return;
        }
    }

    void read_wasted_mark(Pointer cell) {
        slipped_flags_.erase(cell);
        if (game().cover(cell) == Cover::Flagged && !game().layout().has_mine(cell) && find_slip(cell, true))
            slipped_flags_[cell] = budget_.misclicks.back().meant;
    }

    // For a click with no good reason: notes a misclick if it just missed a cell that had one.
    std::optional<Pattern> find_slip(Pointer cell, bool wants_mine) {
        for (const Pointer meant : near_misses(since_last_click(), game().grid(), cell, cell_size())) {
            if (!game().can_open(meant) || game().layout().has_mine(meant) != wants_mine) continue;
            const std::optional<Pattern> pattern = reader_.glance_at(meant);
            if (!pattern) continue;
            budget_.misclicks.push_back({now_, cell, meant});
            ++budget_.sums.misclicks;
            return pattern;
        }
        return std::nullopt;
    }

    const Recording& recording_;
    TimeBudget& budget_;
    Play play_;
    LiveCounter counter_;
    Reader reader_;  // One move behind the game while that move is read.
    std::vector<Step> steps_;
    std::unordered_map<Pointer, Pointer> slipped_flags_;  // Those that stand, and where each was meant to go.
    int start_ = 0;                                       // The last event before the player's time starts.
    int now_ = 0;
    Millis last_opening_{};
};

}  // namespace

std::vector<Step> steps_of(const Recording& recording, TimeBudget& budget, const Effort& effort) {
    StepFinder finder(recording, budget, effort);
    const auto events = static_cast<int>(recording.events.size());
    for (int index = 0; index < events && !finder.is_over(); ++index) {
        if (recording.events[index].input != Input::Motion) {
            if (effort.cancelled()) break;
            effort.report(static_cast<double>(index) / events);
        }
        finder.feed(index);
    }
    return std::move(finder).finish();
}

}  // namespace mines::pace
