#include "ui/activities/stage.hpp"

#include "ui/stored_drills.hpp"

namespace mines::ui {

Stage::Stage(Database& database, const Settings& settings) : database_(database), settings_(settings) {
    new_game();
}

void Stage::new_game(std::optional<Seed> seed) {
    BoardSpec spec = settings_.board;
    spec.seed = seed ? *seed : fresh_seed();
    if (spec.mode != Mode::NoGuess) spec.grade.reset();
    const InputRules rules{.question_marks = settings_.question_marks, .super_click = settings_.click_chords};
    play(Attempt(spec, {.rules = rules}), seed ? Labels::of({Label::Chosen}) : Labels{});
}

void Stage::play(Attempt attempt, Labels labels) {
    if (session_) {
        session_->abandon();
        abandoned_ = session_->is_under_way() ? std::optional(session_->attempt()) : std::nullopt;
    }
    seat(std::move(attempt), labels, {});
}

void Stage::bring_back() {
    if (can_bring_back())
        play(*std::exchange(abandoned_, std::nullopt), Labels::of({Label::Assisted, Label::Repeated}));
}

void Stage::resume(ResumedGame game) {
    Attempt attempt(game.spec, std::move(game.recording));
    if (attempt.game().status() == Status::Playing) game.labels.add(Label::Resumed);
    seat(std::move(attempt), game.labels, game.elapsed);
}

void Stage::seat(Attempt attempt, Labels labels, Millis elapsed) {
    visit_.reset();
    session_ = std::make_unique<Session>(database_, std::move(attempt), labels, elapsed);
    session_->set_preferences(settings_.question_marks, settings_.click_chords);
    if (!session_->game().layout().empty()) session_->save(SDL_GetTicks());
    board_in_use_ = board_seen_ = settings_.board;
}

void Stage::want_board() {
    const BoardSpec& spec = session_->game().spec();
    board_in_use_.grid = spec.grid;
    board_in_use_.mines = spec.mines;
    board_in_use_.mode = spec.mode;
    if (!session_->is_under_way()) new_game();
}

void Stage::show(std::unique_ptr<Activity> visit) {
    session_->pause(SDL_GetTicks());
    visit_ = std::move(visit);
}

void Stage::update(Stamp now) {
    // Only at the moment of the change: one made in mid-game must not sweep the result away.
    const bool has_changed = std::exchange(board_seen_, settings_.board) != settings_.board;
    if (has_changed && !session_->is_under_way()) new_game();
    session_->set_preferences(settings_.question_marks, settings_.click_chords);
    session_->update(now);
    if (visit_) visit_->update(now);

    if (auto drills = drill_finder_.take()) {
        for (StoredDrill& drill : *drills) database_.add_drill(std::move(drill));
    }
    if (session_->game().is_over() && !drill_finder_.is_running()) find_drills();
}

void Stage::find_drills() {
    constexpr int most_cells = 10'000;  // Reviewing a larger game unasked would keep the fans running.
    if (std::exchange(drilled_knowledge_, session_->knowledge()) == session_->knowledge()) return;
    // A repeated game may hold another player's moves, or mistakes that are drills already.
    if (session_->game().grid().cells() > most_cells || session_->labels().has(Label::Repeated)) return;
    drill_finder_.start([recording = session_->attempt().recording(),
                         mode = session_->game().spec().mode](const Effort& effort) {
        std::vector<StoredDrill> drills;
        for (const Drill& drill : drills_from(recording, review(recording, effort, mode), effort)) {
            drills.push_back(stored_form(drill, {}));
        }
        return drills;
    });
}

}  // namespace mines::ui
