#include "app/activities/replay_viewer.hpp"

#include "records/formats/text.hpp"
#include "solver/pace/slips.hpp"
#include "text/figures.hpp"
#include "text/glossary.hpp"
#include "text/reviews.hpp"

namespace mines::app {
namespace {

// On a larger board, starting the counters again would hold up each step back.
constexpr int most_cells_counted = 1'000'000;

using namespace std::chrono_literals;

bool is_mistake(Verdict verdict) { return verdict == Verdict::NeedlessGuess || verdict == Verdict::Blunder; }

// The cell whose proof explains a move's verdict, if any.
Pointer cell_to_explain(const GradedMove& move) {
    if (move.verdict == Verdict::ForcedGuess || move.verdict == Verdict::Ungraded) return no_cell;
    return move.verdict == Verdict::NeedlessGuess ? move.better : move.cell;
}

}  // namespace

PreparedReplay::PreparedReplay(ReplayFile replay, Start how)
    : file(std::move(replay)), start(how), beginning(play_back(file.recording, file.recording.setup_events)) {
    if (file.recording.layout.grid().cells() <= most_cells_counted)
        first_counter = counter_after(file.recording, file.recording.setup_events);
    Play play = beginning;
    const std::vector<InputEvent>& events = file.recording.events;
    int index = file.recording.setup_events;
    for (; index < std::ssize(events) && !play.game().is_over(); ++index) {
        if (play.feed(events[index])) stops.push_back(index);
    }
    stops.push_back(index);
    score = score_of(play);
    began = play.started_at();
}

ReplayViewer::ReplayViewer(PreparedReplay replay, const Services& services)
    : services_(services),
      replay_(std::move(replay)),
      play_(replay_.beginning),
      counter_(replay_.first_counter),
      next_event_(replay_.file.recording.setup_events),
      playing_(replay_.start == PreparedReplay::Start::Playing),
      wants_mistake_(replay_.start == PreparedReplay::Start::AtLastMistake),
      reviewer_(services),
      study_(std::make_shared<const Recording>(replay_.file.recording), services) {
    playing_ ? catch_up_with_time() : go_to_event(replay_.stops.back());
    if (replay_.start == PreparedReplay::Start::BeforeLastMove) step(-1);
    reviewer_.start(
        [recording = replay_.file.recording, mode = replay_.file.our_mode()](const Effort& effort) {
            return with_slips(review(recording, effort, mode), recording, effort);
        });
}

BoardSpec ReplayViewer::spec() const {
    BoardSpec spec = play_.game().spec();
    spec.mode = replay_.file.our_mode();
    return spec;
}

void ReplayViewer::play_up_to(int event) {
    retry_.reset();
    bool changed = event < next_event_;
    if (changed) {
        play_ = replay_.beginning;
        counter_ = replay_.first_counter;
        next_event_ = replay_.file.recording.setup_events;
    }
    for (; next_event_ < event; ++next_event_) {
        const std::optional<Move> move = play_.feed(events()[next_event_]);
        if (counter_) counter_->follow(play_, move);
        changed = changed || move;
    }
    if (changed) note_change(true);
}

void ReplayViewer::catch_up_with_time() {
    const auto first = events().begin() + replay_.file.recording.setup_events;
    const auto last = events().begin() + replay_.stops.back();
    const auto next = time() >= length() ? last
                                         : std::ranges::upper_bound(first, last, replay_.began + time(), {},
                                                                    &InputEvent::at);
    play_up_to(static_cast<int>(next - events().begin()));
}

void ReplayViewer::seek(Millis time) {
    time_ = std::clamp(time, Millis{}, std::max(length(), Millis{}));
    catch_up_with_time();
}

void ReplayViewer::go_to_event(int event) {
    playing_ = false;
    play_up_to(event);
    time_ = event < replay_.stops.back() ? std::max(events()[event].at - replay_.began, Millis{}) : length();
}

void ReplayViewer::step(int direction) {
    const std::vector<int>& stops = replay_.stops;
    const auto index = direction > 0 ? std::ranges::upper_bound(stops, next_event_) - stops.begin()
                                     : std::ranges::lower_bound(stops, next_event_) - stops.begin() - 1;
    go_to_event(stops[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(stops) - 1)]);
}

void ReplayViewer::tick(std::chrono::microseconds length) {
    if (!playing_) return;
    time_ += length * replay_speeds[speed_];
    if (time_ >= replay_.score.time) return go_to_event(replay_.stops.back());
    catch_up_with_time();
}

bool ReplayViewer::perform(const Action& action, Stamp /*stamp*/) {
    if (const auto* const time = std::get_if<SeekTime>(&action)) {
        seek(time->time);
    } else if (const auto* const event = std::get_if<SeekEvent>(&action)) {
        go_to_event(std::clamp(event->event, replay_.file.recording.setup_events, replay_.stops.back()));
    } else if (const auto* const part = std::get_if<ShowTimePart>(&action)) {
        if (const std::optional<TimeSpent> moment = study_.choose(part->part))
            go_to_event(std::min(moment->event, replay_.stops.back()));
    } else if (const auto* const speed = std::get_if<SetSpeed>(&action)) {
        set_speed(speed->index);
    } else if (const auto* const command = std::get_if<Command>(&action); !command || !perform(*command)) {
        return false;
    }
    wants_mistake_ = false;
    return true;
}

bool ReplayViewer::perform(Command command) {
    if (retry_ && command <= Command::Flag) return false;  // The cursor's keys pick a cell.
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
        case Command::Retry:
            if (upcoming()) retry_.emplace(position(), services_);
            break;
        case Command::TimeHeat: study_.toggle_heat(); break;
        case Command::ShowPlan:
            study_.toggle_plan();
            playing_ = replay()->shows_plan;
            if (playing_) seek({});
            break;
        case Command::Back:
            if (!retry_) return study_.hide();
            retry_.reset();
            break;
        default: return false;
    }
    return true;
}

void ReplayViewer::input(Input input, engine::Point place, Stamp /*stamp*/) {
    if (!retry_ || (input != Input::LeftUp && input != Input::OpenKey)) return;
    retry_->pick(cell_at(grid(), place));
    note_change(true);  // So that a hint makes way for the verdict.
}

void ReplayViewer::update(Stamp /*now*/) {
    study_.update(length() > 0ms ? std::min(time_ / length(), 1.0) : 1);
    if (retry_) retry_->update();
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

std::optional<ReplayView> ReplayViewer::replay() const {
    ReplayView view{
        playing_,  time(), speed_, replay_.score, review_ ? &*review_ : nullptr, reviewer_.progress(),
        upcoming()};
    study_.describe(view);
    return view;
}

std::vector<text::CounterRow> ReplayViewer::counters() const {
    if (retry_ || !counter_) return {};  // Someone who asks why a move was wrong has enough to read.
    std::vector<text::CounterRow> rows =
        text::counter_rows(counter_->counters(), grid(), spec().mines, false);
    if (const std::optional<Zini> zini = study_.zini()) {
        rows.push_back(
            {"ZiNi", std::to_string(zini->greedy),
             text::tr(
                 "The clicks that a greedy player would need with flags and chords, knowing the mines.")});
        rows.push_back({text::tr("Human ZiNi"), std::to_string(zini->human),
                        text::tr("The same for a player who clicks every opening first, and chords only "
                                 "numbers that are open.")});
    }
    return rows;
}

std::optional<Recording> ReplayViewer::game_to_take_over() const {
    const Recording& whole = replay_.file.recording;
    // At the very end, what is left to play is the last move.
    const bool is_over = play_.game().is_over() && replay_.stops.size() > 1;
    const int count = is_over ? replay_.stops[replay_.stops.size() - 2] : next_event_;
    return Recording{
        whole.layout, whole.rules, {whole.events.begin(), whole.events.begin() + count}, whole.setup_events};
}

BoardPicture ReplayViewer::picture() const {
    BoardPicture picture = picture_of(play_);
    picture.version = version();
    if (retry_) {
        picture.pressed = {};
        picture.takes_clicks = true;
        picture.marks = retry_->marks();
        return picture;
    }
    if (const GradedMove* const move = upcoming()) {
        picture.pressed = {};
        picture.marks.add(is_mistake(move->verdict) ? Mark::Kind::Culprit : Mark::Kind::Outlined, move->cell);
        if (move->verdict != Verdict::Blunder)
            picture.marks.add(move->verdict == Verdict::ForcedGuess ? Mark::Kind::Guess : Mark::Kind::Safe,
                              move->better);
    }
    study_.add_to(picture, next_event_);
    constexpr int longest_trail = 64;
    const double cell_size = play_.rules().cell_size;
    for (int index = std::max(next_event_ - longest_trail, replay_.file.recording.setup_events);
         index < next_event_; ++index) {
        const InputEvent& event = events()[index];
        const bool is_recent = event.at - replay_.began + 500ms >= time() || index + 1 == next_event_;
        if (is_recent && play_.cell_of(event) != no_cell)
            picture.pointer_trail.push_back({event.px / cell_size, event.py / cell_size});
    }
    return picture;
}

Dashboard ReplayViewer::dashboard(Stamp /*now*/) const {
    Dashboard dashboard = dashboard_of(play_, time());
    if (upcoming()) dashboard.face = Face::Smile;
    return dashboard;
}

Banner ReplayViewer::banner() const {
    using enum Banner::Tone;
    using text::tr;
    if (retry_) return retry_->banner();
    if (std::optional<Banner> study = study_.banner(next_event_)) return *study;
    Banner banner{.tone = Plain,
                  .choices = {{tr("Close"), Command::Back}, {tr("Play from here"), Command::TakeOver, true}}};
    if (const GradedMove* const move = upcoming()) {
        constexpr std::array tones{Good, Plain, Warning, Bad, Plain};
        banner.tone = tones[static_cast<int>(move->verdict)];
        banner.headline = move->is_slip ? tr("Misclick") : text::title_of(move->verdict);
        banner.detail = tr("at {0}", text::time_text(move->time));
        banner.text = text::sentence_of(*move);
        if (is_mistake(move->verdict)) banner.choices.back() = {tr("Try again"), Command::Retry, true};
        if (cell_to_explain(*move) == no_cell) return banner;
        banner.choices.back().is_lit = false;
        banner.choices.push_back({tr("Why?"), Explain{cell_to_explain(*move)}, true});
        return banner;
    }
    const Status status = replay_.score.status;
    const std::string time = text::time_text(length());
    const std::string outcome = status == Status::Won    ? tr("Won in {0}", time)
                                : status == Status::Lost ? tr("Lost at {0}", time)
                                                         : tr("Unfinished at {0}", time);
    banner.choices.insert(banner.choices.begin() + 1, {tr("Race it"), Command::Race});
    constexpr std::size_t longest_name = 120;
    banner.headline = tr("Replay");
    banner.detail = formats::printable(replay_.file.player, longest_name);
    banner.text = outcome;
    banner.figures = text::figures_of(replay_.score);
    return banner;
}

}  // namespace mines::app
