#include "app/activities/activities.hpp"

#include "solver/coach/drills.hpp"
#include "solver/pace/slips.hpp"

namespace mines::app {

Activities::Activities(const Surroundings& around) : around_(around) { new_game(); }

void Activities::new_game(std::optional<Seed> seed) {
    const Settings& settings = around_.settings;
    BoardSpec spec = settings.board;
    spec.seed = seed ? *seed : fresh_seed();
    if (spec.mode != Mode::NoGuess) spec.grade.reset();
    const InputRules rules{.question_marks = settings.question_marks, .super_click = settings.click_chords};
    play(Attempt(spec, {.rules = rules}), seed ? Circumstance::BoardGiven : Circumstance::DealtAtRandom);
}

void Activities::abandon_game() {
    if (waiting_) session_ = std::move(waiting_);
    session_->abandon();
    // Restarting a game that was never begun, as a double click does, changes nothing to bring back.
    if (session_->is_under_way())
        abandoned_ = {session_->attempt(), session_->elapsed(around_.services.clock.stamp())};
    if (session_->game().is_over()) abandoned_.reset();
}

void Activities::offer(Attempt attempt, Circumstance origin) {
    if (session_->is_under_way()) {
        const Stamp now = around_.services.clock.stamp();
        session_->pause(now);
        session_->save(now);
        waiting_ = std::move(session_);
    }
    if (!waiting_) return play(std::move(attempt), origin);
    start_session(std::move(attempt), labelled({}, origin), {});
}

void Activities::play(Attempt attempt, Circumstance origin) {
    if (session_) abandon_game();
    start_session(std::move(attempt), labelled({}, origin), {});
}

void Activities::take_offer(const UseMines& offer, Stamp stamp) {
    BoardSpec spec = session_->spec();
    spec.mines = offer.mines;
    around_.settings.board = spec;
    around_.settings.board.seed = 0;
    start_session(Attempt(spec, {}), session_->labels(), {});
    session_->input(Input::OpenKey, centre_of(spec.grid, offer.first), stamp);
}

void Activities::bring_back() {
    if (!can_bring_back()) return;
    if (waiting_) {
        session_ = std::move(waiting_);
        return;
    }
    Abandoned game = *std::exchange(abandoned_, std::nullopt);
    session_->abandon();
    start_session(std::move(game.attempt), labelled({}, Circumstance::BroughtBack), game.elapsed);
}

void Activities::resume(ResumedGame game) {
    Attempt attempt(game.spec, std::move(game.recording));
    if (attempt.game().status() == Status::Playing)
        game.labels = labelled(game.labels, Circumstance::Resumed);
    start_session(std::move(attempt), game.labels, game.elapsed);
}

void Activities::start_session(Attempt attempt, Labels labels, Millis elapsed) {
    aside_.reset();
    session_ = std::make_unique<Session>(around_, std::move(attempt), labels, elapsed);
    session_->set_saving(waiting_ == nullptr);
    if (session_->knows_mines()) session_->save(around_.services.clock.stamp());
    board_in_use_ = around_.settings.board;
}

void Activities::want_board() {
    const BoardSpec spec = session_->spec();
    board_in_use_.grid = spec.grid;
    board_in_use_.mines = spec.mines;
    board_in_use_.mode = spec.mode;
    if (!session_->is_under_way()) new_game();
}

void Activities::show(std::unique_ptr<Activity> aside) {
    session_->pause(around_.services.clock.stamp());
    aside_ = std::move(aside);
}

bool Activities::update(Stamp now) {
    session_->update(now);
    if (waiting_ && session_->attempt().can_undo()) {
        std::exchange(waiting_, nullptr)->abandon();
        session_->set_saving(true);
        session_->save(now);
    }
    if (session_->is_under_way()) abandoned_.reset();
    if (aside_) aside_->update(now);
    if (auto drills = drill_finder_.take()) {
        for (Drill& drill : *drills) around_.database.add_drill(std::move(drill));
    }
    const bool has_ended = session_->game().is_over() &&
                           std::exchange(ended_at_, session_->knowledge()) != session_->knowledge();
    if (!has_ended) return false;
    find_drills();
    const bool is_early_loss = session_->game().status() == Status::Lost &&
                               session_->share_cleared() * 100 < around_.settings.restart_below_percent;
    const bool is_usual_board = category_of(session_->spec()) == category_of(around_.settings.board) &&
                                !is_known_board(session_->labels());
    if (is_early_loss && is_usual_board && shows_game()) new_game();
    return true;
}

void Activities::find_drills() {
    // A repeated game may hold another player's moves, or mistakes that are drills already.
    if (session_->grid().cells() > most_cells_analysed || session_->labels().has(Label::Repeated)) return;
    drill_finder_.start([recording = session_->attempt().recording(),
                         mode = session_->spec().mode](const Effort& effort) {
        return drills_from(recording, with_slips(review(recording, effort, mode), recording, effort), effort);
    });
}

}  // namespace mines::app
