#include "ui/activities/drilling.hpp"

#include <fmt/core.h>

#include "rules/error.hpp"
#include "ui/look/wording.hpp"
#include "ui/stored_drills.hpp"

namespace mines::ui {

Drilling::Drilling(Database& database, std::vector<Item> items, std::optional<int> lesson)
    : Analysis(items.front().drill.position),
      database_(database),
      items_(std::move(items)),
      lesson_(lesson) {}

BoardPicture Drilling::picture() const {
    BoardPicture picture = Analysis::picture();
    picture.takes_clicks = !walk_ && !is_finished();
    if (walk_) picture.marks = walk_->page().marks;
    return picture;
}

Dashboard Drilling::dashboard(Stamp now) const {
    Dashboard dashboard = Analysis::dashboard(now);
    if (walk_ || is_finished()) dashboard.face = was_right_ ? Shape::Shades : Shape::Gasp;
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
    Item item = items_[index_];
    gave_up_ = cell == no_cell;
    try {
        const Answer answer = check_answer(item.drill, cell);
        was_right_ = answer.right;
        BoardPicture lit;
        if (!answer.right) lit.mark(Mark::Kind::Culprit, cell);
        lit.mark(Mark::Kind::Safe, answer.proof.cell);
        walk_.emplace(ProofWalk::Page{answer.sentence, lit.marks}, answer.proof);
    } catch (const Error& unprovable) {
        was_right_ = true;  // So that a drill which came damaged from a backup does not keep coming back.
        walk_.emplace(ProofWalk::Page{sentence_of(unprovable)}, std::nullopt);
    }
    if (item.schedule) {
        database_.record_attempt(
            stored_form(item.drill, reschedule(*item.schedule, was_right_, seconds_now())), was_right_);
    }
    if (was_right_) return;
    ++misses_;
    item.schedule.reset();  // Knowing it a minute later says little about next week.
    items_.push_back(std::move(item));
}

void Drilling::next_drill() {
    walk_.reset();
    if (++index_ < std::ssize(items_)) show(items_[index_].drill.position);
}

bool Drilling::perform(Command command, Stamp /*stamp*/) {
    if (is_finished()) return false;
    if (command == Command::Hint) {
        walk_ ? walk_->turn(1) : answer(no_cell);
    } else if (command == Command::HintBack && walk_) {
        walk_->turn(-1);
    } else if (command == Command::Next) {
        next_drill();
    } else {
        return false;
    }
    return true;
}

Banner Drilling::banner() const {
    using enum Banner::Tone;
    if (is_finished()) {
        const bool has_next = lesson_ && *lesson_ + 1 < std::ssize(course());
        Banner done{.tone = Good,
                    .headline = lesson_ ? "Lesson done" : "Practice done",
                    .text = fmt::format("{} of {} answers were right.", index_ - misses_, index_),
                    .choices = {{"Back to my game", Command::Back, !has_next}}};
        if (has_next) done.choices.push_back({"Next lesson", Command::Next, true});
        return done;
    }
    if (!walk_) {
        return {
            .tone = Plain,
            .headline = "Open a cell that must be safe",
            .detail = fmt::format("{}  ·  {} of {}", lesson_ ? course()[*lesson_].title : "From your games",
                                  index_ + 1, items_.size()),
            .text = std::string(
                lesson_ ? course()[*lesson_].teaching
                        : "You went wrong or stalled here. Any flags that it starts with are right."),
            .choices = {{"Close", Command::Back}, {"Show me", Command::Hint}}};
    }
    Banner verdict{.tone = was_right_ ? Good : Warning,
                   .headline = was_right_ ? "Right"
                               : gave_up_ ? "The answer"
                                          : "Not quite",
                   .detail = walk_->place(),
                   .text = walk_->page().sentence};
    verdict.choices = {walk_->is_first() ? Banner::Choice{"Close", Command::Back}
                                         : Banner::Choice{"Back", Command::HintBack}};
    if (!walk_->is_last())
        verdict.choices.push_back({walk_->is_first() ? "See the proof" : "Next step", Command::Hint, true});
    verdict.choices.push_back({"Next drill", Command::Next, walk_->is_last()});
    return verdict;
}

}  // namespace mines::ui
