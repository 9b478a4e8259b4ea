#include "ui/activities/replay_viewer.hpp"

#include <fmt/core.h>

#include "ui/look/wording.hpp"

namespace mines::ui {

using namespace std::chrono_literals;

bool is_mistake(Verdict verdict) { return verdict == Verdict::NeedlessGuess || verdict == Verdict::Blunder; }

ReplayViewer::Reel::Reel(ReplayFile replay)
    : file(std::move(replay)), start(play_back(file.recording, file.recording.setup_events)) {
    Play play = start;
    const std::vector<InputEvent>& events = file.recording.events;
    int index = file.recording.setup_events;
    for (; index < std::ssize(events) && !play.game().is_over(); ++index) {
        if (play.feed(events[index])) stops.push_back(index);
    }
    stops.push_back(index);
    score = score_of(play);
    began = play.started_at();
}

ReplayViewer::ReplayViewer(Reel reel, Start start)
    : reel_(std::move(reel)),
      play_(reel_.start),
      next_event_(reel_.file.recording.setup_events),
      playing_(start == Start::Playing),
      wants_mistake_(!playing_) {
    playing_ ? catch_up_with_time() : go_to_event(reel_.stops.back());
    reviewer_.start([recording = reel_.file.recording, mode = mode()](const Effort& effort) {
        return mines::review(recording, effort, mode);
    });
}

void ReplayViewer::play_up_to(int event) {
    bool changed = event < next_event_;
    if (changed) {
        play_ = reel_.start;
        next_event_ = reel_.file.recording.setup_events;
    }
    for (; next_event_ < event; ++next_event_)
        changed = play_.feed(events()[next_event_]).has_value() || changed;
    if (changed) note_change(true);
}

void ReplayViewer::catch_up_with_time() {
    const auto first = events().begin() + reel_.file.recording.setup_events;
    const auto last = events().begin() + reel_.stops.back();
    const auto next = time() >= length()
                          ? last
                          : std::ranges::upper_bound(first, last, reel_.began + time(), {}, &InputEvent::at);
    play_up_to(static_cast<int>(next - events().begin()));
}

void ReplayViewer::seek(Millis time) {
    wants_mistake_ = false;
    time_ = std::clamp(time, Millis{}, std::max(length(), Millis{}));
    catch_up_with_time();
}

void ReplayViewer::go_to_event(int event) {
    playing_ = false;
    play_up_to(event);
    time_ = event < reel_.stops.back() ? std::max(events()[event].at - reel_.began, Millis{}) : length();
}

void ReplayViewer::step(int direction) {
    const std::vector<int>& stops = reel_.stops;
    const auto index = direction > 0 ? std::ranges::upper_bound(stops, next_event_) - stops.begin()
                                     : std::ranges::lower_bound(stops, next_event_) - stops.begin() - 1;
    go_to_event(stops[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(stops) - 1)]);
}

void ReplayViewer::tick() {
    if (!playing_) return;
    time_ += engine::tick_length * replay_speeds[speed_];
    if (time_ >= length()) return go_to_event(reel_.stops.back());
    catch_up_with_time();
}

bool ReplayViewer::perform(Command command, Stamp /*stamp*/) {
    switch (command) {
        case Command::Open:
        case Command::Pause:
            if (!playing_ && time() >= length()) seek({});
            playing_ = !playing_;
            break;
        case Command::Left:
        case Command::Undo: step(-1); break;
        case Command::Right:
        case Command::Redo: step(1); break;
        case Command::Up: set_speed(speed_ + 1); break;
        case Command::Down: set_speed(speed_ - 1); break;
        default: return false;
    }
    wants_mistake_ = false;
    return true;
}

void ReplayViewer::update(Stamp /*now*/) {
    std::optional<Review> made = reviewer_.take();
    if (!made) return;
    review_ = std::move(made);
    if (!wants_mistake_) return;
    const auto last =
        std::find_if(review_->moves.rbegin(), review_->moves.rend(),
                     [](const GradedMove& move) { return move.fatal || is_mistake(move.verdict); });
    if (last != review_->moves.rend()) go_to_event(last->event);
}

const GradedMove* ReplayViewer::upcoming() const {
    if (playing_ || !review_) return nullptr;
    const auto found = std::ranges::lower_bound(review_->moves, next_event_, {}, &GradedMove::event);
    return found != review_->moves.end() && found->event == next_event_ ? &*found : nullptr;
}

Pointer ReplayViewer::cell_to_explain() const {
    const GradedMove* const move = upcoming();
    if (!move || move->verdict == Verdict::ForcedGuess || move->verdict == Verdict::Ungraded) return no_cell;
    return move->verdict == Verdict::NeedlessGuess ? move->better : move->cell;
}

Recording ReplayViewer::so_far() const {
    const Recording& whole = reel_.file.recording;
    // At the very end, what is left to play is the last move.
    const bool is_over = play_.game().is_over() && reel_.stops.size() > 1;
    const int count = is_over ? reel_.stops[reel_.stops.size() - 2] : next_event_;
    return {
        whole.layout, whole.rules, {whole.events.begin(), whole.events.begin() + count}, whole.setup_events};
}

BoardPicture ReplayViewer::picture() const {
    BoardPicture picture = picture_of(play_);
    picture.version = version();
    if (const GradedMove* const move = upcoming()) {
        picture.pressed = {};
        picture.mark(is_mistake(move->verdict) ? Mark::Kind::Culprit : Mark::Kind::Group, move->cell);
        if (move->verdict != Verdict::Blunder)
            picture.mark(move->verdict == Verdict::ForcedGuess ? Mark::Kind::Guess : Mark::Kind::Safe,
                         move->better);
    }
    constexpr int longest_trail = 64;
    const double cell_size = play_.rules().cell_size;
    for (int index = std::max(next_event_ - longest_trail, reel_.file.recording.setup_events);
         index < next_event_; ++index) {
        const InputEvent& event = events()[index];
        const bool is_recent = event.at - reel_.began + 500ms >= time() || index + 1 == next_event_;
        if (is_recent && play_.cell_of(event) != no_cell)
            picture.pointer_trail.push_back({event.px / cell_size, event.py / cell_size});
    }
    return picture;
}

Dashboard ReplayViewer::dashboard(Stamp /*now*/) const {
    Dashboard dashboard = dashboard_of(play_, time());
    dashboard.spec.mode = mode();
    if (upcoming()) dashboard.face = Shape::Smile;
    return dashboard;
}

Banner ReplayViewer::banner() const {
    using enum Banner::Tone;
    Banner banner{.tone = Plain,
                  .choices = {{"Close", Command::Back}, {"Play from here", Command::TakeOver, true}}};
    if (const GradedMove* const move = upcoming()) {
        constexpr std::array tones{Good, Plain, Warning, Bad, Plain};
        banner.tone = tones[static_cast<int>(move->verdict)];
        banner.headline = capitalised(name_of(move->verdict));
        banner.detail = "at " + time_text(move->time);
        banner.text = move->sentence;
        if (cell_to_explain() == no_cell) return banner;
        banner.choices.back().is_lit = false;
        banner.choices.push_back({"Why?", Command::Explain, true});
        return banner;
    }
    const Status status = reel_.score.status;
    const char* const outcome = status == Status::Won    ? "Won in"
                                : status == Status::Lost ? "Lost at"
                                                         : "Unfinished at";
    banner.headline = "Replay";
    constexpr std::size_t longest_name = 120;
    banner.detail = reel_.file.player.size() <= longest_name
                        ? reel_.file.player
                        : reel_.file.player.substr(0, longest_name) + "…";
    banner.text = fmt::format("{} {}  ·  {}", outcome, time_text(length()), score_text(reel_.score));
    return banner;
}

}  // namespace mines::ui
