#include "app/aids/replay_study.hpp"

#include <cmath>

#include "text/figures.hpp"
#include "text/pace.hpp"

namespace mines::app {

using text::tr;
using text::tr_plural;

ReplayStudy::ReplayStudy(std::shared_ptr<const Recording> recording, const Services& services)
    : recording_(std::move(recording)), timer_(services), planner_(services) {
    timer_.start([recording = recording_](const Effort& effort) {
        return Timing{time_budget(*recording, effort), zini_of(recording->layout, effort)};
    });
}

std::optional<TimeSpent> ReplayStudy::choose(TimePart part) {
    constexpr std::size_t moments_listed = 8;
    if (!timing_) return std::nullopt;
    moment_ = std::exchange(part_, part) == part ? moment_ + 1 : 0;
    moments_ = longest_moments(timing_->budget, part, moments_listed);
    shows_heat_ = true;
    shows_plan_ = false;
    paint_heat();
    if (moments_.empty()) return std::nullopt;
    return moments_[moment_ % moments_.size()];
}

void ReplayStudy::toggle_heat() {
    const bool was_shown = shows_heat_;
    hide();
    shows_heat_ = !was_shown;
    paint_heat();
}

void ReplayStudy::toggle_plan() {
    const bool was_shown = shows_plan_;
    hide();
    shows_plan_ = !was_shown;
    if (!shows_plan_ || saving_) return;
    planner_.start([recording = recording_](const Effort& effort) -> std::optional<Saving> {
        std::optional<ClickPlan> plan = plan_clicks(recording->layout, effort);
        std::optional<LostClicks> lost = lost_clicks(*recording, effort);
        if (!plan || !lost) return std::nullopt;
        return Saving{std::move(*plan), std::move(*lost)};
    });
}

bool ReplayStudy::hide() {
    const bool was_shown = shows_heat_ || shows_plan_;
    shows_heat_ = shows_plan_ = false;
    part_.reset();
    moments_.clear();
    planner_.cancel();
    return was_shown;
}

void ReplayStudy::paint_heat() {
    if (!shows_heat_ || !timing_) return;
    const std::vector<Millis> times = time_by_cell(timing_->budget, recording_->layout.grid(), part_);
    const double longest = std::max(std::ranges::max(times).count(), 1);
    heat_.resize(times.size());
    // The root keeps one long think from washing out all the rest.
    std::ranges::transform(times, heat_.begin(), [&](Millis time) {
        return static_cast<std::uint8_t>(std::lround(255 * std::sqrt(time.count() / longest)));
    });
    heat_version_ = next_version();
}

void ReplayStudy::update(double share) {
    if (std::optional<Timing> timing = timer_.take()) {
        timing_ = std::move(timing);
        paint_heat();
    }
    if (auto saving = planner_.take()) saving_ = std::move(*saving);
    if (shows_plan_ && saving_) play_plan_up_to(static_cast<int>(std::ceil(share * saving_->plan.clicks())));
}

void ReplayStudy::play_plan_up_to(int clicks) {
    if (planned_game_ && clicks == planned_clicks_) return;
    if (!planned_game_ || clicks < planned_clicks_) {
        planned_game_.emplace(recording_->layout);
        planned_clicks_ = 0;
    }
    for (; planned_clicks_ < clicks; ++planned_clicks_)
        planned_game_->apply(saving_->plan.moves[planned_clicks_]);
    planned_version_ = next_version();
}

const TimeSpent* ReplayStudy::moment_at(int event) const {
    const auto found = std::ranges::find(moments_, event, &TimeSpent::event);
    return found == moments_.end() ? nullptr : &*found;
}

void ReplayStudy::describe(ReplayView& view) const {
    view.budget = timing_ ? &timing_->budget : nullptr;
    view.part = part_;
    view.moments = moments_;
    view.shows_heat = shows_heat_;
    view.shows_plan = shows_plan_;
    view.lost_clicks = shows_plan_ && saving_ ? &saving_->lost : nullptr;
}

void ReplayStudy::add_to(BoardPicture& picture, int next_event) const {
    if (shows_heat_ && timing_) {
        picture.time_heat = heat_;
        picture.heat_version = heat_version_;
    }
    if (const TimeSpent* const moment = moment_at(next_event)) {
        picture.marks = {};
        picture.marks.add(Mark::Kind::Clue, moment->cell);
    }
    if (!shows_plan_ || !saving_) return;
    picture.marks = {};
    for (const UnpaidFlag& flag : saving_->lost.unpaid_flags) {
        if (flag.event <= next_event && picture.covers[flag.cell] == Cover::Flagged)
            picture.marks.add(Mark::Kind::Culprit, flag.cell);
    }
    for (const MissedChord& chord : saving_->lost.missed_chords) {
        if (chord.event <= next_event) picture.marks.add(Mark::Kind::Clue, chord.cell);
    }
}

std::optional<SideBoard> ReplayStudy::plan_board(int own_clicks) const {
    if (!shows_plan_ || !planned_game_) return std::nullopt;
    SideBoard side{{.grid = planned_game_->grid(),
                    .covers = planned_game_->covers(),
                    .values = planned_game_->layout().values(),
                    .version = planned_version_},
                   tr("Shortest way found: click {0} of {1}", planned_clicks_, saving_->plan.clicks()),
                   tr_plural("As played: {0} click", "As played: {0} clicks", own_clicks)};
    if (planned_clicks_ > 0)
        side.picture.marks.add(Mark::Kind::Clue, saving_->plan.moves[planned_clicks_ - 1].cell);
    return side;
}

Banner ReplayStudy::plan_banner() const {
    if (!saving_) {
        return {.tone = Banner::Tone::Plain,
                .headline = tr("Looking for the shortest way…"),
                .choices = {{tr("Cancel"), Command::Back}},
                .progress = planner_.progress()};
    }
    const int clicks = saving_->plan.clicks();
    return {
        .tone = Banner::Tone::Plain,
        .headline = saving_->plan.is_proved_fewest
                        ? tr_plural("This board takes {0} click, and no fewer",
                                    "This board takes {0} clicks, and no fewer", clicks)
                        : tr_plural("This board can be done in {0} click",
                                    "This board can be done in {0} clicks", clicks),
        .text =
            saving_->lost.total() == 0
                ? tr("Every flag paid for itself, and no chord was missed.")
                : tr("Ringed flags never paid for themselves. Ringed numbers are chords that were missed."),
        .choices = {{tr("Back to the review"), Command::Back}}};
}

std::optional<Banner> ReplayStudy::banner(int next_event) const {
    if (shows_plan_) return plan_banner();
    if (!shows_heat_) return std::nullopt;
    Banner banner{.tone = Banner::Tone::Plain,
                  .headline = part_ ? text::title_of(*part_) : tr("Where the time went"),
                  .text = tr("The stronger a cell's colour, the longer it took."),
                  .choices = {{tr("Back to the review"), Command::Back}}};
    if (const TimeSpent* const moment = moment_at(next_event)) {
        banner.detail = tr("{0} on the ringed cell", text::time_text(moment->length, 1));
        banner.text = text::practice_for(*part_);
    }
    if (moments_.size() > 1) banner.choices.push_back({tr("Next moment"), ShowTimePart{*part_}, true});
    return banner;
}

}  // namespace mines::app
