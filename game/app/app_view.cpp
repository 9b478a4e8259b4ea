// The view, put together from the app's parts.
#include "app/app.hpp"
#include "text/boards.hpp"

namespace mines::app {

using text::tr;

namespace {

std::optional<Banner> keeping_problem(engine::Keeping keeping) {
    if (keeping == engine::Keeping::Kept) return std::nullopt;
    return Banner{
        .tone = Banner::Tone::Warning,
        .text = keeping == engine::Keeping::Full
                    ? tr("Not saving: the browser's storage is full. Saving resumes once there is room.")
                    : tr("Not saving: the browser refuses to store this page's data."),
        .choices = {{tr("Back up"), ChooseFileFor{FileTask::BackUp}}}};
}

}  // namespace

View App::view() const {
    const Activity& activity = activities_.shown();
    View view{.settings = settings_,
              .keys = keys_,
              .activity = activity.identity(),
              .board = picture(),
              .side_board = activity.side_board(),
              .counters = activity.counters(),
              .dashboard = activity.dashboard(services_.clock.stamp()),
              .labels = session().labels(),
              .banner = banner(),
              .storage_problem = storage_problem(),
              .board_chosen = board_chosen(),
              .replay = activity.replay(),
              .editor = activity.editor(),
              .panel = panel_,
              .rebinding = rebinding_,
              .debug = {visible_seed()}};
    view.dashboard.spec = activity.spec();
    view.dashboard.spec.seed = 0;
    if (panel_ == Panel::Settings) view.settings_panel = share_.view(settings_.board.mode);
    if (panel_ == Panel::Files) view.files = files_.view();
    if (panel_ == Panel::Statistics) view.statistics = history_.statistics();
    if (panel_ == Panel::Imports) view.imports = history_.imports();
    if (shows_training()) {
        view.practice = training_.practice();
        view.report = training_.report();
    }
    if (panel_ == Panel::Daily) {
        view.daily = calendar_.view();
        view.daily.puzzles_are_done = settings_.puzzles_done_on == day_number_of(today());
    }
    view.daily.today = today();
    describe_commands(view);
    return view;
}

void App::describe_commands(View& view) const {
    const auto allow = [&](Command command, bool is_possible) {
        view.impossible[static_cast<int>(command)] = !is_possible;
    };
    const auto show_on = [&](Command command, bool is_on) {
        view.switched_on[static_cast<int>(command)] = is_on;
    };
    const bool is_game = activities_.shows_game();
    allow(Command::SameBoard, activities_.shown().knows_mines());
    allow(Command::Pause, view.replay || (is_game && session().game().status() == Status::Playing));
    allow(Command::Undo, view.editor
                             ? view.editor->can_undo
                             : is_game && (session().attempt().can_undo() || activities_.can_bring_back()));
    allow(Command::Redo, is_game && session().can_redo());
    allow(Command::Review, view.replay || session().game().is_over());
    allow(Command::PlayBot, is_game && session().can_be_aided());
    allow(Command::StepBot, view.can(Command::PlayBot));
    allow(Command::CopySeed, activities_.shown().spec().seed != 0);
    allow(Command::Quit, services_.platform.can_quit);
    show_on(Command::Pause, is_game && session().is_paused());
    show_on(Command::Odds, odds_.is_on());
    show_on(Command::FlagMode, controls_.is_flag_mode());
    show_on(Command::Fullscreen, settings_.fullscreen);
    show_on(Command::Debug, debug_.is_open);
    show_on(Command::RevealMines, debug_.reveals_mines);
    show_on(Command::ShowPointers, debug_.shows_pointers);
    show_on(Command::PlayBot, bot_.is_playing());
}

BoardPicture App::picture() const {
    const Activity& activity = activities_.shown();
    BoardPicture picture = activity.picture();
    if (debug_.reveals_mines && activity.knows_mines() && picture.exposure == Exposure::Normal)
        picture.exposure = Exposure::Revealed;
    if (controls_.shows_cursor() && (picture.takes_clicks || !activity.replay()))
        picture.cursor = controls_.cursor();
    preview_.add_to(picture);
    if (is_guiding()) picture.marks = guide_.marks();
    odds_.add_to(picture);
    if (Marks marks = tutor_.marks(); !marks.empty()) {
        picture.marks = std::move(marks);
        picture.pointer_trail.clear();
    }
    return picture;
}

Banner App::banner() const {
    if (quitting_ == Quitting::Asking) return quit_question();
    for (const std::optional<Banner>& urgent :
         {tasks_.banner(), notices_.banner(), tutor_.banner(), odds_.banner()}) {
        if (urgent) return *urgent;
    }
    Banner banner = activities_.shown().banner();
    const Game& game = session().game();
    if (!activities_.shows_game() || game.is_over()) return banner;
    if (preview_.is_shown())
        return {.text =
                    tr("A sample of this density. The real mines are laid when you open the first cell.")};
    if (banner.tone == Banner::Tone::Quiet) {
        if (is_guiding()) {
            banner = guide_.banner(controls_.uses_touch());
        } else if (settings_.is_newcomer && game.status() == Status::Ready) {
            banner.choices = {{tr("How to play"), Command::Help}};
        } else if (controls_.uses_touch() && game.status() == Status::Ready &&
                   game.grid().cells() > levels[2].grid.cells()) {
            banner.text = text::joined(banner.text, tr("Pinch to zoom in."));
        }
    }
    if (!activities_.has_pending_board()) return banner;
    if (banner.choices.empty() || is_guiding()) banner.choices = {{tr("Cancel"), Command::KeepBoard}};
    banner.choices.insert(banner.choices.begin(),
                          {tr("Start it now"), Command::NewGame, !banner.choices.back().is_lit});
    return {Banner::Tone::Plain, tr("Next game"), text::board_text(settings_.board),
            tr("This game goes on until you end it."), banner.choices};
}

Banner App::quit_question() const {
    return {.tone = Banner::Tone::Warning,
            .headline = text::tr_plural("{0} game is not saved", "{0} games are not saved",
                                        database_->unsaved_games()),
            .text = tr("Quitting would lose what is not saved. A backup to another disk keeps it all."),
            .choices = {{tr("Quit anyway"), Command::QuitAnyway},
                        {tr("Cancel"), Command::Back},
                        {tr("Back up…"), ChooseFileFor{FileTask::BackUp}, true}}};
}

std::optional<Banner> App::storage_problem() const {
    const std::optional<StorageProblem> problem = database_->problem();
    if (!problem) return keeping_problem(services_.platform.keeping());
    Banner banner{.tone = Banner::Tone::Warning, .text = text::sentence_of(problem->message)};
    if (problem->can_recover) banner.choices = {{tr("Recover"), Command::Recover}};
    return banner;
}

BoardSpec App::board_chosen() const {
    BoardSpec board = activities_.has_pending_board() ? settings_.board : activities_.shown().spec();
    board.seed = 0;
    return board;
}

std::optional<Seed> App::visible_seed() const {
    const Activity& activity = activities_.shown();
    const bool is_harmless = session().game().is_over() || session().labels().has(Label::Chosen);
    if (activity.spec().seed == 0 || !(is_harmless || seed_shown_for_ == activity.identity()))
        return std::nullopt;
    return activity.spec().seed;
}

}  // namespace mines::app
