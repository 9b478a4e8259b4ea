#include "app/activities/sprint.hpp"

#include "text/figures.hpp"
#include "text/proofs.hpp"

namespace mines::app {

using namespace std::chrono_literals;
using text::tr;

Sprint::Sprint(SprintRun run, const Surroundings& around)
    : PositionBoard(run.boards.front().position),
      run_(std::move(run)),
      around_(around),
      earlier_reaction_(run_.record.reaction) {}

BoardPicture Sprint::picture() const {
    BoardPicture picture = PositionBoard::picture();
    picture.takes_clicks = is_running();
    picture.keeps_cell_size = true;
    if (!shown_at_) picture.exposure = Exposure::Paused;
    return picture;
}

Millis Sprint::time_at(Stamp now) const {
    Millis time = is_running() ? Millis(std::max(static_cast<std::int32_t>(now - *shown_at_), 0)) : Millis{};
    for (const Reaction& reaction : reactions_) time += reaction.time;
    return time;
}

Dashboard Sprint::dashboard(Stamp now) const {
    Dashboard dashboard = PositionBoard::dashboard(now);
    dashboard.clock = time_at(now);
    if (!reactions_.empty())
        dashboard.face = !reactions_.back().right ? Face::Gasp : is_finished() ? Face::Shades : Face::Smile;
    return dashboard;
}

std::optional<Millis> Sprint::next_change(Stamp now) const {
    if (!is_running()) return std::nullopt;
    return 1s - time_at(now) % 1s;
}

void Sprint::input(Input input, engine::Point place, Stamp stamp) {
    const Pointer cell = cell_at(grid(), place);
    if (cell == no_cell || is_finished()) return;
    const bool chooses = input == Input::LeftUp || input == Input::OpenKey;
    if (!shown_at_) {
        if (chooses) shown_at_ = stamp;
    } else if (input == Input::RightDown || input == Input::FlagKey) {
        toggle_flag(cell);
    } else if (chooses && tile_at(cell) == Position::hidden) {
        answer(cell, stamp);
    }
}

bool Sprint::perform(const Action& action, Stamp stamp) {
    if (is(action, Command::Pause) && !shown_at_) {
        shown_at_ = stamp;
    } else if (is(action, Command::Pause) || is(action, Command::Suspend)) {
        if (is_running()) shown_at_.reset();
    } else {
        return false;
    }
    return true;
}

void Sprint::answer(Pointer cell, Stamp stamp) {
    const bool is_right = std::ranges::contains(run_.boards[reactions_.size()].safe_cells, cell);
    reactions_.push_back({Millis(std::max(static_cast<std::int32_t>(stamp - *shown_at_), 0)), is_right});
    around_.effects.emplace_back(
        MoveMade{is_right ? MoveMade::Kind::Opened : MoveMade::Kind::Unflagged, no_cell});
    shown_at_ = stamp;
    if (!is_finished()) return show(run_.boards[reactions_.size()].position);
    const auto now = std::chrono::floor<std::chrono::seconds>(around_.services.clock.date_and_time());
    run_.record = after_sprint(run_.record, reactions_, now);
    around_.database.record_sprint(run_.record);
}

Banner Sprint::banner() const {
    if (is_finished()) return summary();
    Banner banner{.tone = Banner::Tone::Plain,
                  .headline = tr("Sprint: {0}", text::title_of(run_.record.pattern)),
                  .detail = tr("{0} of {1}", reactions_.size() + 1, run_.boards.size()),
                  .text = tr("Open a cell that must be safe, as fast as you can."),
                  .choices = {{tr("Close"), Command::Back}}};
    if (!shown_at_) {
        banner.choices.push_back({tr("Start"), Command::Pause, true});
    } else if (!reactions_.empty()) {
        const Reaction& last = reactions_.back();
        banner.tone = last.right ? Banner::Tone::Good : Banner::Tone::Warning;
        banner.text = last.right ? tr("Right, in {0}.", text::time_text(last.time, 2))
                                 : tr("That one was not sure to be safe.");
    }
    return banner;
}

Banner Sprint::summary() const {
    const Pattern pattern = run_.record.pattern;
    const auto right = std::ranges::count(reactions_, true, &Reaction::right);
    std::string verdict = tr("Too many misses. Slow down until nine in ten are right.");
    if (is_careful(reactions_)) {
        verdict = is_mastered(run_.record) ? tr("You know this one by sight.")
                                           : tr("Aim for {0}, and you will know it by sight.",
                                                text::time_text(reaction_goal(pattern), 1));
    }
    if (earlier_reaction_ > 0ms)
        verdict = text::joined(tr("Last time it took {0}.", text::time_text(earlier_reaction_, 2)), verdict);
    return {.tone = is_careful(reactions_) ? Banner::Tone::Good : Banner::Tone::Warning,
            .headline =
                right > 0 ? tr("{0} a board", text::time_text(run_.record.reaction, 2)) : tr("Sprint done"),
            .detail = tr("{0} of {1} right", right, reactions_.size()),
            .text = verdict,
            .choices = {{tr("Back to my game"), Command::Back}, {tr("Again"), StartSprint{pattern}, true}}};
}

}  // namespace mines::app
