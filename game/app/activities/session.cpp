#include "app/activities/session.hpp"

#include <cmath>

#include "solver/boards/dealer.hpp"
#include "solver/boards/no_guess.hpp"
#include "solver/pace/slips.hpp"

namespace mines::app {

using namespace std::chrono_literals;

constexpr Stamp long_wait_ms = 100;
constexpr int most_cells_dealt_at_once = 100'000;

Session::Session(const Surroundings& around, Attempt attempt, Labels labels, Millis elapsed)
    : around_(around),
      attempt_(std::move(attempt)),
      labels_(labels),
      clock_(std::max(elapsed, attempt_.play().last_event().at)),
      paused_(labels.has(Label::Resumed) && is_under_way()) {
    if (!attempt_.play().mouse().is_idle()) attempt_.feed({clock_.read(0), Input::Cancel, -1, -1});
    // A board can be won by its first cell, or handed over finished. Nobody played it, so it is not history.
    if (game().is_over())
        ending_ = Ending{score_of(attempt_.play()), 0, around_.services.clock.date_and_time()};
}

BoardPicture Session::picture() const {
    BoardPicture picture = picture_of(attempt_.play());
    picture.version = version();
    picture.takes_clicks = can_be_aided();
    if (paused_) picture.exposure = Exposure::Paused;
    if (ending_ && ending_->loss) {
        const Loss& loss = *ending_->loss;
        picture.marks.add(Mark::Kind::Clue, loss.clues);
        picture.marks.add(Mark::Kind::Culprit, loss.wrong_flags);
        picture.marks.add(loss.cause == Loss::Cause::ForcedGuess ? Mark::Kind::Clue : Mark::Kind::Safe,
                          loss.better);
    }
    return picture;
}

const Proof* Session::missed_proof() const {
    return ending_ && ending_->loss && ending_->loss->proof ? &*ending_->loss->proof : nullptr;
}

Millis Session::time_shown(Stamp now) const {
    const Play& play = attempt_.play();
    return game().status() == Status::Playing ? clock_.read(now) - play.started_at() : play.time();
}

Dashboard Session::dashboard(Stamp now) const {
    Dashboard dashboard = dashboard_of(attempt_.play(), time_shown(now));
    if (around_.settings.hides_clock && !game().is_over()) dashboard.clock.reset();
    if (paused_) dashboard.face = Face::Asleep;
    return dashboard;
}

std::optional<Millis> Session::next_change(Stamp now) const {
    if (!clock_.is_running()) return std::nullopt;
    const Millis step = ghost_ ? 100ms : 1000ms;
    return step - time_shown(now) % step;
}

std::vector<text::CounterRow> Session::counters() const {
    if (!counter_ || !around_.settings.shows_counters) return {};
    return text::counter_rows(counter_->counters(), grid(), spec().mines, !game().is_over());
}

std::optional<ReplayFile> Session::game_file() const {
    if (!knows_mines()) return std::nullopt;
    return ReplayFile{.recording = attempt_.recording(),
                      .player = around_.settings.player_name,
                      .mode = std::string(name_of(spec().mode)),
                      .is_known_board = is_known_board(labels_),
                      .aids = game().is_over() && !labels_.has(Label::Assisted) ? Aids::None : Aids::Used,
                      .played_at = ending_ ? ending_->at : around_.services.clock.date_and_time()};
}

// Over covered cells only, so that clicking a number still chords, and only once the game has begun.
bool Session::obeys_flag_mode_at(Pointer cell) const {
    return !paused_ && game().status() == Status::Playing && !game().is_open(cell);
}

void Session::input(Input input, engine::Point place, Stamp stamp) {
    if (paused_) {
        if ((input == Input::LeftUp && place.x >= 0) || input == Input::OpenKey) resume(stamp);
        return;
    }
    const auto in_units = [&](double cells, int side) {
        return static_cast<int>(
            std::floor(std::clamp<double>(cells, -1, side + 1) * attempt_.play().rules().cell_size));
    };
    InputEvent event{
        {}, input, in_units(place.x, game().grid().width), in_units(place.y, game().grid().height)};
    if (game().is_over() || (input == Input::Motion && !is_worth_recording(event, stamp))) return;
    // Once the wait for a board is long enough to notice, clicks are impatience, and would be blind guesses.
    if (is_making_board() && stamp - waiting_.front().stamp > long_wait_ms) event.input = Input::Cancel;
    submit({event, stamp});
}

bool Session::is_worth_recording(const InputEvent& motion, Stamp stamp) const {
    const Play& play = attempt_.play();
    const InputEvent& last = play.last_event();
    const bool changes_cell = play.cell_of(motion) != play.cell_of(last);
    if (!clock_.is_running()) return changes_cell && !play.mouse().is_idle();
    const bool has_moved = motion.px != last.px || motion.py != last.py;
    return changes_cell || (has_moved && clock_.read(stamp) - last.at >= 10ms);
}

void Session::submit(const Timed& timed) {
    if (dealer_.is_running()) return waiting_.push_back(timed);
    const auto agree = [&](bool InputRules::* rule, bool wanted, Input toggle) {
        if (attempt_.play().rules().*rule != wanted)
            apply({{{}, toggle, timed.event.px, timed.event.py}, timed.stamp});
    };
    agree(&InputRules::question_marks, around_.settings.question_marks, Input::ToggleQuestionMarks);
    agree(&InputRules::super_click, around_.settings.click_chords, Input::ToggleSuperClick);

    const std::optional<Move> move = attempt_.play().intent(timed.event);
    if (!move || !needs_dealer(game(), *move)) return apply(timed);
    failed_deal_ = {};
    waiting_.push_front(timed);
    // A seed must give its own board.
    const bool is_limited =
        !knows_mines() && around_.settings.bbbv_limits.suit(spec()) && !labels_.has(Label::Chosen);

    auto work = [game = game(), move = *move, counts = tracker(),
                 limits = is_limited ? std::optional(around_.settings.bbbv_limits) : std::nullopt](
                    const Effort& effort) { return ask_dealer(game, move, limits, *counts, effort); };
    const bool only_scatters = !knows_mines() && spec().mode != Mode::NoGuess && !is_limited;
    only_scatters&& grid().cells() <= most_cells_dealt_at_once ? dealer_.do_now(work) : dealer_.start(work);
    collect_deal();
}

void Session::collect_deal() {
    std::optional<Dealt> dealt = dealer_.take();
    if (!dealt) return;
    if (dealt->failure) {
        failed_deal_ = std::move(*dealt);
        if (game().status() == Status::Playing) note(Circumstance::MineNotForgiven);
        return cancel_deal(stamp_now());
    }
    if (dealt->seed_within_limits) {
        BoardSpec picked = spec();
        picked.seed = *dealt->seed_within_limits;
        attempt_ = Attempt(picked, attempt_.recording());
        labels_ = labelled(labels_, Circumstance::BbbvLimited);
    }
    if (dealt->layout) attempt_.lay(std::move(*dealt->layout));
    std::deque<Timed> waiting = std::exchange(waiting_, {});
    // A long wait for the board is not playing time.
    const Stamp now = stamp_now();
    if (game().status() == Status::Ready && now - waiting.front().stamp > long_wait_ms)
        waiting.front().stamp = now;
    apply(waiting.front());
    waiting.pop_front();
    for (const Timed& timed : waiting) submit(timed);
}

void Session::cancel_deal(Stamp stamp) {
    dealer_.cancel();
    waiting_.clear();
    apply({{{}, Input::Cancel, -1, -1}, stamp});
}

void Session::apply(Timed timed) {
    const bool was_ready = game().status() == Status::Ready;
    timed.event.at = std::max(clock_.read(timed.stamp), attempt_.play().last_event().at);
    if (game().is_over()) return;
    const std::optional<Move> move = attempt_.feed(timed.event);
    if (counter_) counter_->follow(attempt_.play(), move);
    if (!move) return;
    failed_deal_ = {};
    note_change(opens(*move));
    report(*move, was_ready && opens(*move));
    if (game().is_over()) return finish(timed.stamp);
    if (game().status() == Status::Playing && !paused_) clock_.start(timed.stamp);
    save(timed.stamp);
}

void Session::report(const Move& move, bool is_first) {
    using enum MoveMade::Kind;
    constexpr std::size_t most_rippled = 3000;
    MoveMade::Kind kind = game().cover(move.cell) == Cover::Flagged ? Flagged : Unflagged;
    if (opens(move)) kind = Opened;
    if (game().is_over()) kind = game().status() == Status::Won ? Won : Lost;
    const auto opened = game().last_opened().first(std::min(game().last_opened().size(), most_rippled));
    around_.effects.emplace_back(MoveMade{kind, move.cell, {opened.begin(), opened.end()}, is_first});
}

void Session::finish(Stamp stamp) {
    clock_.stop(stamp);
    paused_ = false;
    const Score score = score_of(attempt_.play());
    ending_ = Ending{score, around_.database.finish(live_game(stamp), score),
                     around_.services.clock.date_and_time()};
    if (game().status() != Status::Lost) return;
    loss_explainer_.start([recording = attempt_.recording()](const Effort& effort) {
        return with_slip(explain_loss(recording, effort), recording, effort);
    });
}

bool Session::perform(const Action& action, Stamp stamp) {
    if (is(action, Command::Pause)) {
        paused_ ? resume(stamp) : pause(stamp);
    } else if (is(action, Command::Back) && is_making_board()) {
        cancel_deal(stamp);
    } else if (is(action, Command::Undo) && attempt_.can_undo()) {
        undo(stamp);
    } else if (is(action, Command::Redo)) {
        const std::optional<InputEvent> event = attempt_.redo_event({});
        if (event && can_be_aided() && !dealer_.is_running()) submit({*event, stamp});
    } else {
        return false;
    }
    return true;
}

void Session::undo(Stamp stamp) {
    if (paused_ || dealer_.is_running()) return;
    const Move& last = attempt_.last_move();
    const bool starts_over =
        !ending_ && last.action == mines::Action::Open && last.cell == game().first_cell();
    if (starts_over) abandon();
    labels_ = labelled(labels_, ending_ || starts_over ? Circumstance::UndidResult : Circumstance::UndidMove);
    ending_.reset();
    loss_explainer_.cancel();
    attempt_.undo();
    counter_.reset();
    game().status() == Status::Playing ? clock_.start(stamp) : clock_.stop(stamp);
    note_change(true);
    save(stamp);
}

void Session::note(Circumstance circumstance) {
    if (game().is_over() || labelled(labels_, circumstance) == labels_) return;
    labels_ = labelled(labels_, circumstance);
    save(stamp_now());
}

void Session::pause(Stamp stamp) {
    if (is_making_board()) cancel_deal(stamp);
    if (!clock_.is_running()) return;
    // A guess that is being weighed still lands, or pausing would take back a fatal click.
    submit({{{}, Input::Cancel, -1, -1}, stamp});
    clock_.stop(stamp);
    paused_ = true;
    labels_ = labelled(labels_, Circumstance::Paused);
    save(stamp);
}

void Session::resume(Stamp stamp) {
    paused_ = false;
    clock_.start(stamp);
}

void Session::update(Stamp now) {
    collect_deal();
    if (auto loss = loss_explainer_.take()) ending_->loss = std::move(*loss);
    if (clock_.read(now) - saved_at_ >= 500ms) save(now);
    find_grade();
    if (!counter_ && (ghost_ || around_.settings.shows_counters))
        counter_ = knows_mines() ? counter_after(attempt_.recording()) : LiveCounter();
    if (game().status() != Status::Won) return;
    statistics_ = around_.database.statistics(category_of(spec()));
    played_ = around_.database.categories();
}

void Session::find_grade() {
    if (const auto grade = grader_.take()) grade_ = *grade;
    const Pointer first = game().spec().mode == Mode::NoGuess ? safe_first_cell(game()) : no_cell;
    if (std::exchange(graded_from_, first) == first) return;
    grade_.reset();
    grader_.cancel();
    if (first == no_cell) return;
    grader_.start([layout = game().shared_layout(), first](const Effort& effort) {
        return grade_of(*layout, first, effort);
    });
}

LiveGame Session::live_game(Stamp now) const {
    return {game().spec(),
            game().shared_layout(),
            attempt_.first_rules(),
            attempt_.events(),
            attempt_.setup_events(),
            clock_.read(now),
            labels_};
}

void Session::save(Stamp now) {
    saved_at_ = clock_.read(now);
    if (game().is_over() || !is_saving_) return;
    // A board that was only looked at must not be resumed in place of a game that was played.
    const bool is_untouched = !attempt_.can_undo() || (!knows_mines() && game().flags() == 0);
    is_untouched ? around_.database.discard() : around_.database.save(live_game(now));
}

void Session::abandon() {
    if (!is_under_way()) return around_.database.discard();
    around_.database.finish(live_game(stamp_now()), score_of(attempt_.play()));
}

}  // namespace mines::app
