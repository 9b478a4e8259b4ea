#include "ui/activities/stage.hpp"

#include "ui/activities/drilling.hpp"

namespace mines::ui {

Attempt attempt_on(Recording recording, Mode mode) {
    const BoardSpec spec{
        .grid = recording.layout.grid(), .mines = recording.layout.mine_count(), .mode = mode};
    return {spec, std::move(recording)};
}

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

void Stage::play(Attempt attempt, Labels labels, Millis elapsed) {
    // A resumed game already holds this window's place in the database.
    if (session_ && !labels.has(Label::Resumed)) session_->abandon();
    visit_.reset();
    session_ = std::make_unique<Session>(database_, std::move(attempt), labels, elapsed);
    session_->set_preferences(settings_.question_marks, settings_.click_chords);
    if (!session_->game().layout().empty()) session_->save(SDL_GetTicks());
    board_in_use_ = settings_.board;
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
    if (has_pending_board() && !session_->is_under_way()) new_game();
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
    if (session_->game().grid().cells() > most_cells) return;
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
