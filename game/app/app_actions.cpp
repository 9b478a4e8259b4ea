// What each action does.
#include "app/app.hpp"
#include "app/tasks/archiving.hpp"
#include "app/tasks/importing.hpp"
#include "app/tasks/sharing.hpp"
#include "app/tasks/starting.hpp"
#include "records/formats/files.hpp"
#include "solver/coach/course.hpp"

namespace mines::app {
namespace {

template <class... Handlers>
struct Overloads : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloads(Handlers...) -> Overloads<Handlers...>;

}  // namespace

void App::carry_out(const Action& action, Stamp stamp) {
    Activity& activity = activities_.shown();
    if (!is(action, Command::Back) && activity.perform(action, stamp)) return;
    std::visit(
        Overloads{
            [&](Command command) { carry_out(command, stamp); },
            [&](const UseMouse& mouse) { controls_.use_mouse(mouse, activity, stamp); },
            [&](const Touch& touch) { controls_.touch(touch, activity, stamp); },
            [&](const SetTouch& touch) { controls_.set_touch(touch.is_on); },
            [&](const UseKey& key) {
                // A replay has its own use for the cursor's keys.
                if ((activity.replay() && !activity.picture().takes_clicks) ||
                    !controls_.use_key(key, settings_.keys_at_pointer, activity, stamp))
                    carry_out(Action(key.command), stamp);
            },
            [&](const ChangeSettings& change) { change_settings(change.settings); },
            [&](const ChooseLevel& level) {
                choose_board(level.grid, level.mines,
                             activities_.shows_game() ? board_chosen().mode : settings_.board.mode);
            },
            [&](const ChooseMode& choice) {
                const BoardSpec board = activities_.shows_game() ? board_chosen() : settings_.board;
                choose_board(board.grid, board.mines, choice.mode);
            },
            [&](const UseMines& offer) { activities_.take_offer(offer, stamp); },
            [&](const Rebind& rebind) {
                rebinding_ = rebinding_ == rebind.slot ? std::nullopt : std::optional(rebind.slot);
            },
            [&](const BindKey& bind) { bind_key(bind.key); },
            [&](const SetKeyLayout& keyboard) { keys_ = settings_.keymap.on(key_layout_ = keyboard.layout); },
            [&](const OpenPath& open) { open_path(open.file); },
            [&](const OpenPaths& open) { open_paths(open.paths); },
            [&](const OpenText& open) { tasks_.add(open_text_task(open.text)); },
            [&](const ChooseFileFor& choice) { choose_file_for(choice.task); },
            [&](const ShowCategory& show) { history_.show(show.category); },
            [&](const SortHistory& sorting) { history_.sort(sorting); },
            [&](const FilterHistory& filtering) { history_.filter(filtering.filter); },
            [&](const ClaimName& claim) {
                database_->claim_name(claim.name, claim.is_users);
                training_.catch_up();
            },
            [&](const TakeBack& back) { take_back(back); },
            [&](const StartSprint& sprint) {
                tasks_.add(sprint_task(training_.sprint_record(sprint.pattern)));
            },
            [&](const WatchGame& watch) {
                tasks_.add(watch_task(database_, watch.game, settings_.player_name));
            },
            [&](const PlayAgain& again) {
                tasks_.add(play_again_task(database_, again.game));
                panel_ = Panel::None;
            },
            [&](const Explain& explain) { tutor_.explain(activity, explain.cell); },
            [&](const TakeLesson& lesson) { tasks_.add(lesson_task(lesson.index)); },
            [&](const HoldDensity& slider) {
                holds_density_ = slider.is_held;
                Settings changed = settings_;
                changed.board.mines = slider.mines;
                change_settings(changed);
            },
            [&](const ShowDay& day) {
                calendar_.update(today());
                calendar_.select(day.date);
                panel_ = Panel::Daily;
            },
            [&](const PlayDay& day) {
                tasks_.add(daily_task(std::min(day.date, today())));
                panel_ = Panel::None;
            },
            [&](const CopyDay& day) { copy_day(day.date); },
            [&](const auto&) {
                if (panel_ != Panel::Files) return;
                if (const auto file = files_.perform(action, stamp)) start_file_task(files_.task(), *file);
            },
        },
        action);
}

void App::carry_out(Command command, Stamp stamp) {
    const Activity& activity = activities_.shown();
    switch (command) {
        case Command::NewGame: return activities_.new_game();
        case Command::SameBoard:
            if (const auto date = session().daily_date(); date && activities_.shows_game())
                return carry_out(PlayDay{*date}, stamp);
            if (std::optional<ReplayFile> game = activity.game_file())
                tasks_.add(same_board_task(std::move(*game),
                                           activities_.shows_game() ? session().ghost() : std::nullopt));
            return;
        case Command::Daily: return carry_out(PlayDay{today()}, stamp);
        case Command::Race:
            if (std::optional<ReplayFile> game = activity.game_file())
                tasks_.add(race_task(std::move(*game)));
            return;
        case Command::CourseGame: {
            const Level& level = levels[2];
            const BoardSpec spec{level.grid,          level.mines,   Mode::NoGuess,
                                 FirstClick::Opening, Grade::Medium, fresh_seed()};
            return activities_.play(Attempt(spec, {}), Circumstance::DealtAtRandom);
        }
        case Command::KeepBoard: settings_.board = activities_.board_in_use(); return;
        case Command::Undo: return activities_.bring_back();
        case Command::Suspend: return activities_.session().pause(stamp);
        case Command::FlagMode: return controls_.toggle_flag_mode();

        case Command::Hint: return ask_hint();
        case Command::HintBack: return tutor_.turn_back();
        case Command::Odds: return odds_.set_on(!odds_.is_on());
        case Command::Review: return activity.replay() ? toggle(Panel::Review) : review_game();
        case Command::TakeOver:
            if (std::optional<Recording> game = activity.game_to_take_over())
                activities_.play(attempt_on(std::move(*game), activity.spec().mode),
                                 Circumstance::TakenOverFromReplay);
            return;
        case Command::Practise:
            if (auto drills = training_.next_drills(); !drills.empty())
                finish({DrillRun{DrillRun::Kind::OwnDrills, std::move(drills)}});
            return;
        case Command::Puzzles: return tasks_.add(puzzles_task(today(), training_.weak_patterns()));
        case Command::ExplainLoss: return review_game(session().missed_proof());
        case Command::StartGuide: return start_guide();
        case Command::NextTip: return guide_.next();
        case Command::SkipGuide: settings_.is_guided = false; return;
        case Command::EditPosition: {
            if (activity.editor()) return;
            if (last_edited_) return finish({*last_edited_});
            const BoardSpec& board = settings_.board;
            return finish({PositionToEdit{
                {board.grid, board.mines, std::vector(board.grid.cells(), Position::hidden)}}});
        }

        case Command::CopyCode: return copy_code();
        case Command::OpenFile: return carry_out(ChooseFileFor{FileTask::Open}, stamp);
        case Command::SaveFile: return carry_out(ChooseFileFor{FileTask::Save}, stamp);
        case Command::Recover: return tasks_.add_once(recovery_task(database_));

        case Command::Settings: return toggle(Panel::Settings);
        case Command::Keys: return toggle(Panel::Keys);
        case Command::Statistics: return toggle(Panel::Statistics);
        case Command::Practice: return toggle(Panel::Practice);
        case Command::Calendar: return toggle(Panel::Daily);
        case Command::Imports: return toggle(Panel::Imports);
        case Command::Help: return toggle(Panel::Help);
        case Command::ClosePanel: panel_ = Panel::None; return;
        case Command::Fullscreen: settings_.fullscreen = !settings_.fullscreen; return;

        case Command::Debug: debug_ = {.is_open = !debug_.is_open}; return;
        case Command::RevealMines: debug_ = {true, !debug_.reveals_mines, debug_.shows_pointers}; return;
        case Command::ShowPointers: debug_.shows_pointers = !debug_.shows_pointers; return;
        case Command::CopySeed: return copy_seed();
        case Command::PlayBot: return bot_.toggle();
        case Command::StepBot: return bot_.step();

        case Command::ZoomIn: return effects_.push_back(WindowCommand::ZoomIn);
        case Command::ZoomOut: return effects_.push_back(WindowCommand::ZoomOut);
        case Command::ZoomToFit: return effects_.push_back(WindowCommand::FitBoard);
        case Command::Menu: return effects_.push_back(WindowCommand::OpenMainMenu);
        case Command::LevelMenu: return effects_.push_back(WindowCommand::OpenLevelMenu);
        case Command::PasteCode:
            return services_.platform.paste ? services_.platform.paste()
                                            : effects_.push_back(WindowCommand::Paste);

        case Command::Confirm:
            for (const Banner::Choice& choice : banner().choices) {
                if (choice.is_lit) return carry_out(choice.action, stamp);
            }
            return;
        case Command::Back: return static_cast<void>(go_back(stamp));
        case Command::Escape: return escape(stamp);
        case Command::Quit:
            if (quitting_ == Quitting::No && services_.platform.can_quit) quitting_ = Quitting::Waiting;
            return;
        case Command::QuitAnyway:
            if (quitting_ == Quitting::Asking && quit_confirmation_.accept(stamp)) quitting_ = Quitting::Done;
            return;
        default: return;  // The rest belong to an activity or to the controls.
    }
}

// In the order in which banner() looks for something to say.
bool App::go_back(Stamp stamp) {
    if (std::exchange(quitting_, Quitting::No) == Quitting::Asking) return true;
    if (tasks_.cancel() || notices_.dismiss() || tutor_.dismiss()) return true;
    if (activities_.shown().perform(Command::Back, stamp)) return true;
    const bool was_away = !activities_.shows_game();
    activities_.return_to_game();
    return was_away;
}

void App::escape(Stamp stamp) {
    if (panel_ != Panel::None && panel_ != Panel::Review) {
        panel_ = Panel::None;
    } else if (!go_back(stamp)) {
        debug_ = {};
    }
}

void App::toggle(Panel panel) {
    panel_ = panel_ == panel ? Panel::None : panel;
    if (panel_ == Panel::Help && !settings_.is_guided) settings_.is_newcomer = false;
    if (panel_ == Panel::Daily) calendar_.select(today());
    if (panel_ == Panel::Statistics) history_.open_at(category_of(session().spec()));
    if (shows_training() || panel_ == Panel::Imports) database_->refresh();
    if (shows_training()) training_.catch_up();
}

void App::change_settings(const Settings& changed) {
    const Settings before = std::exchange(settings_, changed);
    limit_sides(settings_.board, services_.platform.longest_side);
    if (changed.keymap != before.keymap) keys_ = changed.keymap.on(key_layout_);
    if (changed.language != before.language) {
        launch_language_.reset();
        speak_chosen_language();
    }
    if (settings_.board != before.board && !session().is_under_way()) activities_.new_game();
}

void App::choose_board(Grid grid, int mines, Mode mode) {
    settings_.board.grid = grid;
    settings_.board.mines = mines;
    settings_.board.mode = mode;
    activities_.return_to_game();
    activities_.want_board();
}

void App::bind_key(const KeyPress& key) {
    if (!rebinding_) return;
    const KeySlot slot = *std::exchange(rebinding_, std::nullopt);
    if (key.meaning == '\33') return;
    // The player is editing the keys as they work on this keyboard.
    if (key.meaning == '\b') {
        keys_.keys(slot.command)[slot.slot] = {};
    } else {
        if (const std::optional<Command> loser = keys_.find(key); loser && loser != slot.command) {
            notices_.post({Banner::Tone::Warning,
                           Message("Key reassigned"),
                           {Message("That key no longer does “{0}”.", title_of(*loser))}});
        }
        keys_.bind(slot.command, slot.slot, key);
    }
    settings_.keymap = keys_;
}

void App::ask_hint() {
    notices_.dismiss();
    if (activities_.shows_game() && session().can_be_aided())
        activities_.session().note(Circumstance::SawHint);
    tutor_.ask(activities_.shown(), controls_.cursor());
}

void App::copy_seed() {
    const Seed seed = activities_.shown().spec().seed;
    if (seed == 0) return;
    if (!visible_seed()) activities_.session().note(Circumstance::SawSeed);
    seed_shown_for_ = activities_.shown().identity();
    effects_.emplace_back(CopyText{std::to_string(seed)});
}

void App::copy_code() {
    if (activities_.shown().editor()) return tasks_.add(copy_position_task(activities_.shown().position()));
    if (std::optional<ReplayFile> game = game_to_share())
        tasks_.add(copy_code_task(std::move(*game), services_.platform.link_start));
}

void App::copy_day(Date date) {
    std::string result = calendar_.result_to_share(date);
    if (result.empty()) return;
    finish({CopyText{std::move(result)}, Notice{Banner::Tone::Good,
                                                Message("Result copied"),
                                                {Message("It gives nothing away about the board.")}}});
}

void App::take_back(const TakeBack& request) {
    if (request.is_sure) {
        notices_.dismiss();
        return tasks_.add(take_back_task(database_, request.which.id));
    }
    notices_.post({.tone = Banner::Tone::Plain,
                   .headline = Message::plural("Take {0} game out of the history?",
                                               "Take {0} games out of the history?", request.which.games),
                   .sentences = {Message("To have them back, you would need their replay files.")},
                   .offer = {{Message("Take back"), TakeBack{request.which, true}}}});
}

void App::start_guide() {
    guide_.restart();
    settings_.is_guided = settings_.is_newcomer = true;
    panel_ = Panel::None;
    const BoardSpec spec{.first_click = FirstClick::Opening, .seed = fresh_seed()};
    activities_.play(Attempt(spec, {}), Circumstance::DealtAtRandom);
}

void App::review_game(const Proof* proof) {
    // Mid-game, the viewer could be used to try a move and take it back unmarked.
    if (session().game().is_over())
        return tasks_.add(review_task(*session().game_file(), proof ? std::optional(*proof) : std::nullopt));
    notices_.post({Banner::Tone::Plain,
                   Message("Nothing to review yet"),
                   {Message("A game can be reviewed once it is over.")}});
}

std::optional<ReplayFile> App::game_to_share() {
    std::optional<ReplayFile> game = activities_.shown().game_file();
    if (!game) {
        notices_.post(
            {Banner::Tone::Plain,
             Message("There is no board to pass on"),
             {activities_.shows_game() ? Message("Mines are laid when you open the first cell.")
                                       : Message("Nobody knows where this position's mines are.")}});
    } else if (activities_.shows_game()) {
        activities_.session().note(Circumstance::SharedBoard);
    }
    return game;
}

void App::choose_file_for(FileTask task) {
    quitting_ = Quitting::No;
    const engine::Platform& platform = services_.platform;
    if (platform.pick_files &&
        (task == FileTask::Open || task == FileTask::Merge || task == FileTask::Import))
        return platform.pick_files(task == FileTask::Import);
    files_.open(task);
    // A download needs no folder, so only a format is worth asking for.
    if (platform.download && task != FileTask::Save) return start_file_task(task, files_.download_path());
    panel_ = Panel::Files;
}

// The platform's picker does not say what a file was picked for.
void App::open_path(const std::filesystem::path& file) {
    if (services_.platform.pick_files && is_backup(file)) return start_file_task(FileTask::Merge, file);
    tasks_.add(open_file_task(file));
}

void App::open_paths(std::vector<std::filesystem::path> paths) {
    std::error_code ignored;
    if (paths.size() == 1 && !std::filesystem::is_directory(paths.front(), ignored))
        return open_path(paths.front());
    if (!paths.empty()) tasks_.add(import_task(database_, std::move(paths), services_.workers));
}

void App::start_file_task(FileTask task, const std::filesystem::path& file) {
    const auto write = [&](Task writing) {
        tasks_.add(downloaded(std::move(writing), file, services_.platform));
    };
    panel_ = Panel::None;
    switch (task) {
        case FileTask::Open: return tasks_.add(open_file_task(file));
        case FileTask::ExportCsv: return write(export_task(database_, file));
        case FileTask::BackUp: return write(backup_task(database_, file));
        case FileTask::Merge: return tasks_.add(merge_task(database_, file));
        case FileTask::Import: return tasks_.add(import_task(database_, {file}, services_.workers));
        case FileTask::Save: break;
    }
    const Activity& activity = activities_.shown();
    const bool is_position = !activities_.shows_game() && !activity.knows_mines();
    if (is_position && extension_of(file) == ".mine")
        return write(save_position_task(file, activity.position()));
    if (std::optional<ReplayFile> game = game_to_share()) write(save_game_task(file, std::move(*game)));
}

}  // namespace mines::app
