#include "app/activities/drilling.hpp"

#include "app/progress.hpp"
#include "rules/error.hpp"
#include "text/figures.hpp"
#include "text/lessons.hpp"

namespace mines::app {

using text::tr;

Drilling::Drilling(DrillRun run, const Surroundings& around)
    : PositionBoard(run.example ? run.example->position : run.drills.front().position),
      run_(std::move(run)),
      around_(around) {
    if (!run_.example) return;
    index_ = -1;
    Marks marks;
    marks.add(Mark::Kind::Clue, run_.example->proof.clues);
    walk_.emplace([lesson = run_.lesson] { return text::teaching_of(course()[lesson]); }, marks,
                  run_.example->proof);
}

BoardPicture Drilling::picture() const {
    BoardPicture picture = PositionBoard::picture();
    picture.is_excerpt = true;
    picture.takes_clicks = !walk_ && !is_finished();
    if (walk_) picture.marks = walk_->marks();
    return picture;
}

Dashboard Drilling::dashboard(Stamp now) const {
    Dashboard dashboard = PositionBoard::dashboard(now);
    if ((walk_ && index_ >= 0) || is_finished()) dashboard.face = was_right_ ? Face::Shades : Face::Gasp;
    return dashboard;
}

void Drilling::input(Input input, engine::Point place, Stamp /*stamp*/) {
    const BoardPicture shown = picture();
    const Pointer cell = cell_at(shown.grid, place);
    if (!shown.takes_clicks || cell == no_cell) return;
    if (input == Input::RightDown || input == Input::FlagKey) return toggle_flag(cell);
    const bool chooses = input == Input::LeftUp || input == Input::OpenKey;
    if (chooses && shown.covers[cell] == Cover::Hidden) answer(cell);
}

void Drilling::answer(Pointer cell) {
    Drill drill = run_.drills[index_];
    gave_up_ = cell == no_cell;
    try {
        const Answer answer = check_answer(drill, cell);
        was_right_ = answer.right;
        Marks marks;
        if (!answer.right) marks.add(Mark::Kind::Culprit, cell);
        marks.add(Mark::Kind::Safe, answer.proof.cell);
        walk_.emplace([answer] { return text::sentence_of(answer); }, marks, answer.proof);
    } catch (const Error& unprovable) {
        was_right_ = true;  // So that a drill which came damaged from a backup does not keep coming back.
        walk_.emplace(unprovable.message());
    }
    // Only the first try counts: knowing it a minute later says little about next week.
    if (run_.kind == DrillRun::Kind::OwnDrills && index_ < std::ssize(run_.drills) - misses_) {
        const auto now = std::chrono::floor<std::chrono::seconds>(around_.services.clock.date_and_time());
        drill.schedule = reschedule(drill.schedule, was_right_, now);
        around_.database.record_attempt(drill, was_right_);
    }
    if (was_right_) return;
    ++misses_;
    run_.drills.push_back(std::move(drill));
}

void Drilling::next_drill() {
    walk_.reset();
    if (++index_ < std::ssize(run_.drills)) return show(run_.drills[index_].position);
    if (run_.kind == DrillRun::Kind::Lesson)
        around_.settings.lessons_done |= 1U << static_cast<unsigned>(run_.lesson);
    if (run_.kind == DrillRun::Kind::Puzzles)
        around_.settings.puzzles_done_on =
            day_number_of(local_date_of(around_.services.clock.date_and_time()));
}

bool Drilling::perform(const Action& action, Stamp /*stamp*/) {
    if (is_finished()) return false;
    if (is(action, Command::Hint)) {
        walk_ ? walk_->turn(1) : answer(no_cell);
    } else if (is(action, Command::HintBack) && walk_) {
        walk_->turn(-1);
    } else if (is(action, Command::NextDrill) && walk_) {
        next_drill();
    } else {
        return false;
    }
    return true;
}

std::string Drilling::title() const {
    if (run_.kind == DrillRun::Kind::Lesson) return text::title_of(course()[run_.lesson]);
    return run_.kind == DrillRun::Kind::Puzzles ? tr("Today's puzzles") : tr("From your games");
}

Banner Drilling::banner() const {
    if (is_finished()) return summary();
    if (walk_) return index_ < 0 ? example_banner() : verdict();
    const std::array prompts{tr("You went wrong or stalled here. Any flags that it starts with are right."),
                             text::teaching_of(course()[run_.lesson]),
                             tr("The numbers prove at least one. You can trust any flags.")};
    return {.tone = Banner::Tone::Plain,
            .headline = tr("Open a cell that must be safe"),
            .detail = text::dotted({title(), tr("{0} of {1}", index_ + 1, run_.drills.size())}),
            .text = prompts[static_cast<int>(run_.kind)],
            .choices = {{tr("Close"), Command::Back}, {tr("Show me"), Command::Hint}}};
}

Banner Drilling::example_banner() const {
    return {.tone = Banner::Tone::Plain,
            .headline = walk_->is_first() ? title() : tr("Worked example"),
            .detail = walk_->is_first() ? tr("Worked example") : walk_->place(),
            .text = walk_->sentence(),
            .choices = {walk_->is_first() ? Banner::Choice{tr("Close"), Command::Back}
                                          : Banner::Choice{tr("Back"), Command::HintBack},
                        walk_->is_last() ? Banner::Choice{tr("Your turn"), Command::NextDrill, true}
                                         : Banner::Choice{tr("Next"), Command::Hint, true}}};
}

Banner Drilling::verdict() const {
    Banner banner{.tone = was_right_ ? Banner::Tone::Good : Banner::Tone::Warning,
                  .headline = was_right_ ? text::tr_as("answer", "Right")
                              : gave_up_ ? tr("The answer")
                                         : tr("Not quite"),
                  .detail = walk_->place(),
                  .text = walk_->sentence()};
    banner.choices = {walk_->is_first() ? Banner::Choice{tr("Close"), Command::Back}
                                        : Banner::Choice{tr("Back"), Command::HintBack}};
    if (!walk_->is_last())
        banner.choices.push_back(
            {walk_->is_first() ? tr("See the proof") : tr("Next step"), Command::Hint, true});
    banner.choices.push_back({tr("Next drill"), Command::NextDrill, walk_->is_last()});
    return banner;
}

Banner Drilling::summary() const {
    const std::array headlines{tr("Practice done"), tr("Lesson done"), tr("Today's puzzles are done")};
    const bool is_lesson = run_.kind == DrillRun::Kind::Lesson;
    Banner banner{.tone = Banner::Tone::Good,
                  .headline = headlines[static_cast<int>(run_.kind)],
                  .text = tr("Right answers: {0} of {1}.", index_ - misses_, index_),
                  .choices = {{tr("Back to my game"), Command::Back, !is_lesson}}};
    if (!is_lesson) return banner;
    if (run_.lesson + 1 < std::ssize(course())) {
        banner.choices.push_back({tr("Next lesson"), TakeLesson{run_.lesson + 1}, true});
    } else {
        banner.text = tr("That was the last one. Now use it all, on a real board that needs no guess.");
        banner.choices.push_back({tr("Play it"), Command::CourseGame, true});
    }
    return banner;
}

}  // namespace mines::app
