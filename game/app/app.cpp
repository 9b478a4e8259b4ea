// The app's life: launching, collecting finished work, and quitting.
#include "app/app.hpp"

#include "app/tasks/sharing.hpp"

namespace mines::app {
namespace {

using namespace std::chrono_literals;

constexpr Millis retry_interval = 1s;
constexpr Millis progress_interval = 50ms;

Settings settings_for(Database& database, const WindowRequest& request) {
    welcome_new_player(database);
    Settings settings = load_settings(database);
    settings.board = request.board.applied_to(settings.board);
    settings.board.seed = 0;
    settings.fullscreen = settings.fullscreen || request.fullscreen;
    return settings;
}

}  // namespace

App::App(Services services, const WindowRequest& request)
    : services_(std::move(services)),
      database_(std::make_shared<Database>(request.data_dir ? request.data_dir : services_.data_folder,
                                           services_.data_workers(), services_.clock)),
      settings_(settings_for(*database_, request)),
      stored_settings_(settings_),
      launch_language_(request.language),
      keys_(settings_.keymap.on(key_layout_)),
      activities_({services_, *database_, settings_, effects_}),
      debug_{.is_open = request.debug} {
    speak_chosen_language();
    launch(request);
    update();
}

App::~App() { activities_.session().save(services_.clock.stamp()); }

void App::launch(const WindowRequest& request) {
    Outcome file = request.file ? outcome_of(open_file_task(*request.file)) : Outcome{};
    if (const std::string& link = services_.platform.link_followed; !link.empty())
        file = outcome_of(open_text_task(link));
    if (request.board.seed) {
        activities_.new_game(request.board.seed);
    } else if (!std::holds_alternative<GameToPlay>(file.result)) {
        std::optional<ResumedGame> game =
            database_->resume([&](const BoardSpec& spec) { return request.board.applied_to(spec) == spec; });
        if (game) activities_.resume(std::move(*game));
    }
    finish(std::move(file));
}

void App::speak_chosen_language() const {
    std::optional<text::Language> language =
        launch_language_ ? launch_language_ : text::language_named(settings_.language);
    for (const std::string& locale : services_.locales) {
        if (!language) language = text::language_named(locale);
    }
    text::use_language(language.value_or(text::Language::English));
}

void App::perform(const Action& action, Stamp stamp) {
    const auto* const mouse = std::get_if<UseMouse>(&action);
    if (const Activity& shown = activities_.shown(); !mouse && shown.editor())
        last_edited_ = {shown.position(), !shown.knows_mine_count()};
    const unsigned knowledge = activities_.shown().knowledge();
    const bool was_waiting = tasks_.is_busy();
    carry_out(action, stamp);
    if (activities_.shown().knowledge() != knowledge) {
        notices_.move_on();
        has_played_on_ = was_waiting && activities_.shows_game() && session().is_under_way();
    }
    // Motion is most of all input, and starts nothing.
    if (!mouse || mouse->input != Input::Motion) update();
}

void App::update() {
    const Stamp now = services_.clock.stamp();
    while (std::optional<Outcome> outcome = tasks_.take_outcome()) {
        if (has_played_on_ && outcome->takes_the_board())
            outcome = Outcome{
                .notice = Notice{
                    Banner::Tone::Plain,
                    Message("Not opened"),
                    {Message("You played on while it was being made ready. Ask again when you want it.")}}};
        finish(std::move(*outcome));
    }
    if (!tasks_.is_busy()) has_played_on_ = false;
    activities_.shows_game() ? bot_.update(activities_.session(), now) : bot_.stop();
    if (activities_.update(now) && shows_training()) training_.catch_up();
    follow_activity();
    update_aids();
    note_what_is_seen();
    update_panel();

    if (session().game().status() == Status::Won) settings_.is_newcomer = false;
    if (settings_ != stored_settings_)
        store_changes(*database_, std::exchange(stored_settings_, settings_), settings_);
    watch_storage();
    advance_quitting();
}

void App::update_aids() {
    tutor_.update(activities_.shown());
    odds_.update(activities_.shown());
    if (is_guiding()) guide_.update(session());
    if (guide_.is_finished()) settings_.is_guided = false;
    const bool is_blank = activities_.shows_game() && !session().knows_mines() && !session().is_dealing();
    preview_.update(is_blank && (holds_density_ || debug_.reveals_mines) ? std::optional(session().spec())
                                                                         : std::nullopt);
}

void App::update_panel() {
    if (panel_ != Panel::Keys) rebinding_.reset();
    if (panel_ != Panel::Settings) holds_density_ = false;
    if (panel_ == Panel::Settings) share_.update(settings_.board);
    if (panel_ == Panel::Files) files_.update();
    if (panel_ == Panel::Statistics) history_.update_statistics();
    if (panel_ == Panel::Imports) history_.update_imports();
    training_.update(shows_training(), panel_ == Panel::Statistics && history_.is_reading());
    if (panel_ == Panel::Daily || session().labels().has(Label::Daily)) calendar_.update(today());
}

void App::tick(std::chrono::microseconds length) {
    activities_.shown().tick(length);
    bot_.tick();
}

void App::finish(Outcome outcome) {
    const unsigned before = activities_.shown().identity();
    if (auto* const game = std::get_if<GameToPlay>(&outcome.result)) {
        activities_.offer(std::move(game->attempt), game->origin);
        if (game->ghost) activities_.session().race(std::move(*game->ghost));
    } else if (auto* const replay = std::get_if<PreparedReplay>(&outcome.result)) {
        activities_.show(std::make_unique<ReplayViewer>(std::move(*replay), services_));
    } else if (auto* const position = std::get_if<PositionToEdit>(&outcome.result)) {
        activities_.show(std::make_unique<Editor>(
            std::move(*position), activities_.shown().editor() ? last_edited_ : std::nullopt, services_));
    } else if (auto* const drills = std::get_if<DrillRun>(&outcome.result)) {
        activities_.show(std::make_unique<Drilling>(std::move(*drills), activities_.surroundings()));
    } else if (auto* const sprint = std::get_if<SprintRun>(&outcome.result)) {
        activities_.show(std::make_unique<Sprint>(std::move(*sprint), activities_.surroundings()));
    } else if (auto* const imported = std::get_if<ImportResult>(&outcome.result)) {
        history_.list_refused(std::move(imported->refused));
        training_.catch_up();
        panel_ = Panel::Imports;
    } else if (auto* const text = std::get_if<CopyText>(&outcome.result)) {
        effects_.emplace_back(std::move(*text));
    }
    if (outcome.proof) tutor_.walk_through(activities_.shown(), *outcome.proof);
    if (activities_.shown().identity() != before) notices_.move_on();
    if (!outcome.notice) return;
    if (outcome.notice->is_problem()) quitting_ = Quitting::No;  // Or it would never be read.
    notices_.post(std::move(*outcome.notice));
}

// Gives each activity the cursor, panel and overlay that it should start with.
void App::follow_activity() {
    const Activity& activity = activities_.shown();
    const bool is_new = std::exchange(followed_activity_, activity.identity()) != activity.identity();
    if (is_new || !activity.grid().contains(controls_.cursor())) controls_.centre_cursor(activity.grid());
    if (!is_new) return;
    if (!settings_.is_newcomer) settings_.is_guided = false;  // A win needs no more tips.
    // Left on, the odds would quietly cost the next game its record.
    odds_.set_on(activity.starts_with_odds());
    if (activity.replay()) {
        panel_ = Panel::Review;
    } else if (panel_ == Panel::Review || !activities_.shows_game()) {
        panel_ = Panel::None;
    }
}

void App::note_what_is_seen() {
    Session& session = activities_.session();
    if (!activities_.shows_game() || session.is_paused()) return;
    if (odds_.is_on() && session.game().status() == Status::Playing) session.note(Circumstance::SawOdds);
    if (is_guiding() && !guide_.marks().empty()) session.note(Circumstance::SawHint);
    if (debug_.reveals_mines && session.knows_mines()) session.note(Circumstance::SawMines);
}

void App::watch_storage() {
    if (std::optional<Message> warning = database_->take_warning())
        notices_.post({Banner::Tone::Warning, Message("Some records are damaged"), {std::move(*warning)}});
    const Stamp now = services_.clock.stamp();
    if (now - retried_at_ < static_cast<Stamp>(retry_interval.count()) || !database_->problem()) return;
    retried_at_ = now;
    database_->retry();
}

// Quitting waits for tasks and for finished games to be written, and asks before it loses one.
void App::advance_quitting() {
    if (quitting_ == Quitting::No || quitting_ == Quitting::Done || tasks_.is_busy()) return;
    if (database_->unsaved_games() == 0) {
        quitting_ = Quitting::Done;
    } else if (quitting_ == Quitting::Waiting && database_->problem()) {
        quitting_ = Quitting::Asking;
        quit_confirmation_.ask(services_.clock.stamp());
    }
}

bool App::is_busy() const {
    return activities_.is_busy() || tasks_.is_busy() || tutor_.is_busy() || odds_.is_busy() ||
           bot_.is_busy() || preview_.is_busy() || training_.is_busy() ||
           (panel_ == Panel::Settings && share_.is_busy()) || (panel_ == Panel::Files && files_.is_busy());
}

std::optional<Millis> App::next_change() const {
    if (is_busy() || quitting_ == Quitting::Waiting) return progress_interval;
    const std::optional<Millis> second = activities_.shown().next_change(services_.clock.stamp());
    if (!second && database_->problem()) return retry_interval;
    return second;
}

}  // namespace mines::app
