#include "ui/errands.hpp"

#include <fmt/core.h>

#include "engine/window.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"
#include "solver/boards/daily.hpp"
#include "solver/boards/no_guess.hpp"
#include "ui/activities/drilling.hpp"
#include "ui/look/wording.hpp"
#include "ui/stored_drills.hpp"

namespace mines::ui {
namespace {

std::string name_in(const std::filesystem::path& file) { return file.filename().string(); }

}  // namespace

void Errands::run(std::string doing, std::string failure, std::function<Finish(const Effort&)> work) {
    if (job_.is_running()) return;  // One at a time, so that no failure goes unreported.
    doing_ = std::move(doing);
    failure_ = std::move(failure);
    notice_.reset();
    job_.start(std::move(work));
    collect(a_moment);
}

void Errands::collect(std::chrono::milliseconds patience) {
    try {
        if (const std::optional<Finish> finish = job_.take(patience)) (*finish)();
    } catch (const std::exception& error) {
        notify(Banner::Tone::Bad, failure_, sentence_of(error));
    }
}

void Errands::update() {
    if (stage_.activity().knowledge() != notice_knowledge_) notice_.reset();
    collect({});
}

void Errands::notify(Banner::Tone tone, std::string headline, std::string text) {
    notice_ = Banner{.tone = tone,
                     .headline = std::move(headline),
                     .text = std::move(text),
                     .choices = {{"OK", Command::Back, true}}};
    notice_knowledge_ = stage_.activity().knowledge();
}

bool Errands::dismiss() { return std::exchange(notice_, std::nullopt).has_value(); }

std::optional<Banner> Errands::banner() const {
    if (job_.is_slow())
        return Banner{.tone = Banner::Tone::Plain, .headline = doing_, .progress = job_.progress()};
    return notice_;
}

Errands::Finish Errands::to_play(Attempt attempt, Labels labels) {
    return
        [this, attempt = std::move(attempt), labels]() mutable { stage_.play(std::move(attempt), labels); };
}

Errands::Finish Errands::to_watch(ReplayFile replay, ReplayViewer::Start start) {
    return [this, reel = ReplayViewer::Reel(std::move(replay)), start]() mutable {
        stage_.show(std::make_unique<ReplayViewer>(std::move(reel), start));
    };
}

Errands::Finish Errands::to_report(std::string headline, std::string text) {
    return [this, headline = std::move(headline), text = std::move(text)] {
        notify(Banner::Tone::Good, headline, text);
    };
}

Errands::Finish Errands::to_open(GameFile file) {
    if (auto* const board = std::get_if<BoardFile>(&file))
        return to_play(attempt_on(std::move(board->start)), Labels::of({Label::Chosen}));
    if (auto* const replay = std::get_if<ReplayFile>(&file))
        return to_watch(std::move(*replay), ReplayViewer::Start::Playing);
    return [this, position = std::get<Position>(std::move(file))] {
        stage_.show(std::make_unique<Analysis>(position));
    };
}

void Errands::open(GameFile file) { to_open(std::move(file))(); }

void Errands::open(const Path& file) {
    run("Opening the file…", "Cannot open " + name_in(file),
        [this, file](const Effort&) { return to_open(read_file(file)); });
}

std::optional<ReplayFile> Errands::known_game() {
    std::optional<ReplayFile> game = stage_.activity().game_file();
    if (!game) {
        notify(Banner::Tone::Warning, "There is no board to pass on",
               stage_.is_visiting() ? "Nobody knows where this position's mines are."
                                    : "Mines are laid when you open the first cell.");
    }
    if (game && !stage_.is_visiting())
        stage_.session().mark_assisted();  // A file or code gives the mines away.
    return game;
}

void Errands::save(const Path& file) {
    const bool saves_position = stage_.visit<Analysis>() != nullptr && file.extension() == ".mine";
    std::optional<ReplayFile> game = saves_position ? std::nullopt : known_game();
    if (!game && !saves_position) return;
    run("Saving…", "Cannot save " + name_in(file),
        [this, file, game = std::move(game), position = stage_.activity().position()](const Effort&) {
            game ? save_game(file, *game) : write_file(file, to_mine(position));
            return to_report("Saved", file.string());
        });
}

void Errands::copy_code() {
    std::optional<ReplayFile> game = known_game();
    if (!game) return;
    run("Making a code…", "No code was copied",
        [this, recording = std::move(game->recording),
         mode = stage_.activity().dashboard(0).spec.mode](const Effort&) {
            const std::string code =
                to_share_code({recording.layout, safe_first_cell(play_back(recording).game()), mode});
            return [this, code] {
                engine::set_clipboard_text(code);
                notify(Banner::Tone::Good, "Board code copied",
                       "Whoever pastes it into this game gets the same board and first cell.");
            };
        });
}

void Errands::play_code(std::string text) {
    run("Reading the code…", "Cannot play what was pasted", [this, text = std::move(text)](const Effort&) {
        SharedBoard board = parse_share_code(text);
        return to_play(attempt_on(set_up(std::move(board.layout), board.first), board.mode),
                       Labels::of({Label::Chosen}));
    });
}

void Errands::play_daily() {
    run("Making today's board…", "There is no board today",
        [this, daily = daily_board(local_date_of(timestamp_now()))](const Effort&) {
            return to_play(
                Attempt(daily.spec, set_up(no_guess_layout(daily.spec, daily.first).value(), daily.first)),
                Labels::of({Label::Daily}));
        });
}

void Errands::review_game() {
    // Mid-game, the viewer could be used to try a move and take it back unmarked.
    if (!stage_.session().game().is_over())
        return notify(Banner::Tone::Plain, "Nothing to review yet",
                      "A game can be reviewed once it is over.");
    run("Opening the review…", "Cannot review this game",
        [this, game = *stage_.session().game_file()](const Effort&) mutable {
            return to_watch(std::move(game), ReplayViewer::Start::AtLastMistake);
        });
}

void Errands::play_same_board() {
    const Activity& activity = stage_.activity();
    std::optional<ReplayFile> game = activity.game_file();
    if (!game) return;
    run("Setting up the board…", "Cannot play this board",
        [this, recording = std::move(game->recording),
         mode = activity.dashboard(0).spec.mode](const Effort&) {
            return to_play(attempt_on(same_board(recording), mode), Labels::of({Label::Repeated}));
        });
}

void Errands::watch(const FinishedGame& game) {
    run("Opening the replay…", "Cannot open this game", [this, game](const Effort&) {
        return to_watch(
            {.recording = database_.recording_of(game), .mode = std::string(name_of(game.spec.mode))},
            ReplayViewer::Start::Playing);
    });
}

void Errands::play_again(const FinishedGame& game) {
    run("Setting up the board…", "Cannot open this game", [this, game](const Effort&) {
        return to_play(attempt_on(same_board(database_.recording_of(game)), game.spec.mode),
                       Labels::of({Label::Repeated}));
    });
}

void Errands::export_csv(const Path& file) {
    run("Exporting the history…", "Cannot write " + name_in(file), [this, file](const Effort&) {
        database_.export_csv(file);
        return to_report("History exported", file.string());
    });
}

void Errands::back_up(const Path& file) {
    run("Backing up…", "Cannot write " + name_in(file), [this, file](const Effort&) {
        database_.back_up(file);
        return to_report("Backup written", file.string());
    });
}

void Errands::merge(const Path& file) {
    run("Merging the backup…", "Cannot merge " + name_in(file), [this, file](const Effort&) {
        const MergeCounts counts = database_.merge(file);
        return to_report(
            "Backup merged",
            fmt::format("Added {} and {}; {} already here.", counted(counts.games_added, "game"),
                        counted(counts.drills_added, "drill"), counted(counts.games_already_here, "game")));
    });
}

void Errands::take_lesson(int lesson) {
    run("Making the lesson…", "Cannot make the lesson", [this, lesson](const Effort&) {
        std::vector<Drilling::Item> items;
        for (Drill& drill : drills_for(course()[lesson], fresh_seed())) items.push_back({std::move(drill)});
        return [this, items, lesson] { stage_.show(std::make_unique<Drilling>(database_, items, lesson)); };
    });
}

void Errands::practise(std::span<const StoredDrill> drills) {
    std::vector<Drilling::Item> items;
    for (const StoredDrill& stored : drills)
        items.push_back({drill_from(stored), Schedule{stored.streak, stored.due}});
    stage_.show(std::make_unique<Drilling>(database_, std::move(items), std::nullopt));
}

}  // namespace mines::ui
