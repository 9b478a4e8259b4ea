#include "ui/workspace.hpp"

#include "engine/window.hpp"
#include "ui/activities/drilling.hpp"
#include "ui/look/wording.hpp"

namespace mines::ui {
namespace {

BoardSpec with_options(BoardSpec board, const WindowOptions& options) {
    // A seed must give the same board on any machine, so it does not mix with saved settings.
    if (options.seed) board = {};
    board.grid = options.grid.value_or(board.grid);
    board.mines = options.mines.value_or(board.mines);
    board.mode = options.mode.value_or(board.mode);
    board.first_click = options.first_click.value_or(board.first_click);
    return board;
}

Settings settings_for(const Database& database, const WindowOptions& options) {
    Settings settings = load_settings(database);
    settings.board = with_options(settings.board, options);
    settings.fullscreen = settings.fullscreen || options.fullscreen;
    return settings;
}

}  // namespace

Workspace::Workspace(const WindowOptions& options, std::optional<GameFile> file)
    : database(
          options.data_dir ? *options.data_dir : std::filesystem::path(engine::data_folder("minesweeper")),
          engine::wake_loop),
      settings(settings_for(database, options)),
      stage(database, settings),
      errands(database, stage),
      debug{.is_open = options.debug},
      stored_(settings) {
    if (options.seed) {
        stage.new_game(options.seed);
    } else if (!file || !std::holds_alternative<BoardFile>(*file)) {
        resume_game(options);
    }
    if (file) errands.open(std::move(*file));
    follow_activity();
}

void Workspace::resume_game(const WindowOptions& options) {
    std::optional<ResumedGame> game =
        database.resume([&](const BoardSpec& spec) { return with_options(spec, options) == spec; });
    if (game) stage.resume(std::move(*game));
}

void Workspace::perform(Command command, Stamp stamp) {
    if (command == Command::Back) return static_cast<void>(go_back());
    if (stage.activity().perform(command, stamp)) return;
    switch (command) {
        case Command::NewGame: return stage.new_game();
        case Command::SameBoard: return errands.play_same_board();
        case Command::Daily: return errands.play_daily();
        case Command::Review:
            return stage.visit<ReplayViewer>() ? toggle(Panel::Review) : errands.review_game();
        case Command::CopyCode: return errands.copy_code();
        case Command::PasteCode: return errands.play_code(engine::clipboard_text());
        case Command::OpenFile: return show_files(FileTask::Open);
        case Command::SaveFile: return show_files(FileTask::Save);
        case Command::Settings: return toggle(Panel::Settings);
        case Command::Keys: return toggle(Panel::Keys);
        case Command::Statistics: database.refresh(); return toggle(Panel::Statistics);
        case Command::Practice: database.refresh(); return toggle(Panel::Practice);
        case Command::Help: settings.is_newcomer = false; return toggle(Panel::Help);
        case Command::Menu: menu_to_open = Menu::Main; return;
        case Command::LevelMenu: menu_to_open = Menu::Level; return;
        case Command::Debug: debug = {.is_open = !debug.is_open}; return;
        case Command::Fullscreen: settings.fullscreen = !settings.fullscreen; return;
        case Command::FlagMode: flag_mode = !flag_mode; return;
        case Command::ZoomToFit: wants_fit = true; return;
        case Command::Quit: wants_to_quit = true; return;
        case Command::Odds: return odds.set_on(!odds.is_on());
        case Command::HintBack: return tutor.turn_back();
        case Command::PlayBot: return bot.set_playing(!bot.is_playing());
        case Command::StepBot: return bot.step();
        case Command::Hint:
            errands.dismiss();
            if (!stage.is_visiting() && stage.session().can_be_aided()) stage.session().mark_assisted();
            return tutor.ask(stage.activity(), cursor);
        case Command::KeepBoard: settings.board = stage.board_in_use(); return;
        case Command::Undo: return stage.bring_back();
        case Command::Explain:
            if (const auto* const viewer = stage.visit<ReplayViewer>())
                tutor.explain(*viewer, viewer->cell_to_explain());
            return;
        case Command::FewerMines: return take_offered_mines();
        case Command::TakeOver:
            if (const auto* const viewer = stage.visit<ReplayViewer>()) {
                stage.play(attempt_on(viewer->so_far(), viewer->mode()),
                           Labels::of({Label::Assisted, Label::Repeated}));
            }
            return;
        case Command::Next:
            if (const auto* const drilling = stage.visit<Drilling>())
                errands.take_lesson(drilling->lesson().value_or(-1) + 1);
            return;
        case Command::Confirm:
            for (const Banner::Choice& choice : banner().choices) {
                if (choice.is_lit) return perform(choice.command, stamp);
            }
            return;
        default: return;  // The rest belong to an activity or to the key router.
    }
}

bool Workspace::go_back() {
    if (errands.dismiss() || tutor.dismiss() || stage.activity().perform(Command::Back, SDL_GetTicks()))
        return true;
    const bool was_visiting = stage.is_visiting();
    stage.leave();
    return was_visiting;
}

void Workspace::choose_board(Grid grid, int mines, Mode mode) {
    settings.board.grid = grid;
    settings.board.mines = mines;
    settings.board.mode = mode;
    stage.leave();
    stage.want_board();
}

void Workspace::choose_mode(Mode mode) {
    const BoardSpec board = stage.is_visiting() ? settings.board : board_chosen();
    choose_board(board.grid, board.mines, mode);
}

void Workspace::take_offered_mines() {
    const std::optional<int> mines = stage.session().mines_to_offer();
    if (!mines) return;
    settings.board = stage.session().game().spec();
    settings.board.mines = *mines;
    settings.board.seed = 0;
    stage.new_game();
}

void Workspace::show_files(FileTask task) {
    file_task = task;
    panel = Panel::Files;
}

void Workspace::update(Stamp now) {
    errands.update();
    stage.update(now);
    follow_activity();
    Session& session = stage.session();
    if (stage.is_visiting()) bot.set_playing(false);
    if (!stage.is_visiting()) bot.update(session, now);
    tutor.update(stage.activity());
    odds.update(stage.activity());

    const bool sees_odds = odds.is_on() && session.game().status() == Status::Playing;
    const bool sees_mines = debug.reveals_mines && !session.game().layout().empty();
    if ((sees_odds || sees_mines) && !stage.is_visiting() && !session.is_paused()) session.mark_assisted();
    if (const auto* const drilling = stage.visit<Drilling>();
        drilling && drilling->is_finished() && drilling->lesson()) {
        settings.lessons_done |= 1U << static_cast<unsigned>(*drilling->lesson());
    }
    if (session.game().status() == Status::Won) settings.is_newcomer = false;
    if (settings != stored_) store_changes(database, std::exchange(stored_, settings), settings);
}

// Gives each activity the cursor, panel and overlay that it should start with.
void Workspace::follow_activity() {
    const Activity& activity = stage.activity();
    if (std::exchange(followed_grid_, grid()) != grid()) cursor = grid().centre();
    if (std::exchange(followed_, activity.identity()) == activity.identity()) return;
    cursor = grid().centre();
    const bool is_analysis = stage.visit<Analysis>() != nullptr && activity.can_be_aided();
    // Left on, the odds would quietly cost the next game its record.
    odds.set_on(is_analysis);
    if (stage.visit<ReplayViewer>()) {
        panel = Panel::Review;
    } else if (panel == Panel::Review || stage.is_visiting()) {
        panel = Panel::None;
    }
}

void Workspace::tick() {
    stage.activity().tick();
    bot.tick();
}

bool Workspace::is_busy() const {
    return stage.is_busy() || errands.is_busy() || tutor.is_busy() || odds.is_busy() ||
           (bot.is_busy() && !stage.is_visiting());
}

BoardPicture Workspace::picture() const {
    BoardPicture picture = stage.activity().picture();
    const bool knows_mines = !picture.values.empty() && stage.visit<Analysis>() == nullptr;
    if (debug.reveals_mines && knows_mines && picture.exposure == Exposure::Normal)
        picture.exposure = Exposure::Revealed;
    odds.add_to(picture);
    if (tutor.marks().empty()) return picture;
    picture.marks.assign(tutor.marks().begin(), tutor.marks().end());
    picture.pointer_trail.clear();
    return picture;
}

Banner Workspace::banner() const {
    for (const std::optional<Banner>& urgent : {errands.banner(), tutor.banner(), odds.banner()}) {
        if (urgent) return *urgent;
    }
    Banner banner = stage.activity().banner();
    const Game& game = stage.session().game();
    if (stage.is_visiting() || game.is_over()) return banner;
    if (settings.is_newcomer && game.status() == Status::Ready && banner.tone == Banner::Tone::Quiet) {
        banner.choices = {{"How to play", Command::Help}};
    }
    if (!stage.has_pending_board()) return banner;
    if (banner.choices.empty()) banner.choices = {{"Cancel", Command::KeepBoard}};
    banner.choices.insert(banner.choices.begin(),
                          {"Start it now", Command::NewGame, !banner.choices.back().is_lit});
    return {Banner::Tone::Plain, "Next game", board_text(settings.board),
            "This game goes on until you end it.", banner.choices};
}

BoardSpec Workspace::board_chosen() const {
    return stage.has_pending_board() ? settings.board : stage.activity().dashboard(0).spec;
}

}  // namespace mines::ui
