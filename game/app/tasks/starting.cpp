#include "app/tasks/starting.hpp"

#include "app/progress.hpp"
#include "solver/boards/daily.hpp"
#include "solver/boards/no_guess.hpp"
#include "solver/coach/course.hpp"
#include "solver/odds/odds.hpp"

namespace mines::app {
namespace {

Outcome played_again(const Recording& recording, Mode mode, std::optional<Ghost> ghost = {}) {
    return {GameToPlay{attempt_on(same_board(recording), mode), Circumstance::BoardPlayedAgain,
                       std::move(ghost)}};
}

}  // namespace

Task daily_task(std::chrono::year_month_day date) {
    return {Message("Making the daily board…"), Message("There is no daily board"),
            [daily = daily_board(date)](const Effort&) -> Outcome {
                Layout layout = no_guess_layout(daily.spec, daily.first).value();
                return {GameToPlay{Attempt(daily.spec, set_up(std::move(layout), daily.first)),
                                   Circumstance::DailyBoard}};
            }};
}

Task same_board_task(ReplayFile game, std::optional<Ghost> ghost) {
    return {Message("Setting up the board…"), Message("Cannot play this board"),
            [game = std::move(game), ghost = std::move(ghost)](const Effort&) {
                return played_again(game.recording, game.our_mode(), ghost);
            }};
}

Task race_task(ReplayFile game) {
    return {Message("Setting up the board…"), Message("Cannot play this board"),
            [game = std::move(game)](const Effort&) {
                return played_again(game.recording, game.our_mode(), Ghost(game.recording));
            }};
}

Task sprint_task(const SprintRecord& record) {
    constexpr std::size_t boards_a_sprint = 12;
    return {Message("Making the sprint…"), Message("Cannot make the sprint"),
            [record](const Effort& effort) -> Outcome {
                SprintRun run{record};
                while (run.boards.size() < boards_a_sprint && !effort.cancelled()) {
                    for (const Drill& drill : drills_for({record.pattern}, fresh_seed())) {
                        SprintRun::Board& board = run.boards.emplace_back(SprintRun::Board{drill.position});
                        const Odds odds = odds_of(drill.position);
                        for (Pointer cell = 0; cell < drill.position.grid.cells(); ++cell) {
                            if (odds.certainty[cell] == Certainty::Safe) board.safe_cells.push_back(cell);
                        }
                    }
                }
                return {std::move(run)};
            }};
}

Task review_task(ReplayFile game, std::optional<Proof> proof) {
    return {Message("Opening the review…"), Message("Cannot review this game"),
            [game = std::move(game), proof = std::move(proof)](const Effort&) -> Outcome {
                using enum PreparedReplay::Start;
                return {.result = PreparedReplay(game, proof ? BeforeLastMove : AtLastMistake),
                        .proof = proof};
            }};
}

Task lesson_task(int index) {
    return {Message("Making the lesson…"), Message("Cannot make the lesson"),
            [index](const Effort&) -> Outcome {
                const Lesson& lesson = course()[index];
                return {DrillRun{DrillRun::Kind::Lesson, drills_for(lesson, fresh_seed()), index,
                                 example_for(lesson)}};
            }};
}

Task puzzles_task(std::chrono::year_month_day date, std::vector<Pattern> weak_patterns) {
    constexpr std::size_t puzzles_a_day = 3;
    for (const Pattern common : {Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne}) {
        if (!std::ranges::contains(weak_patterns, common)) weak_patterns.push_back(common);
    }
    weak_patterns.resize(puzzles_a_day);
    std::ranges::sort(weak_patterns);
    return {Message("Making the puzzles…"), Message("Cannot make the puzzles"),
            [date, patterns = std::move(weak_patterns)](const Effort&) -> Outcome {
                DrillRun run{DrillRun::Kind::Puzzles};
                for (const Pattern pattern : patterns)
                    run.drills.push_back(drills_for({pattern}, day_number_of(date)).front());
                return {std::move(run)};
            }};
}

Task watch_task(std::shared_ptr<Database> database, FinishedGame game, const std::string& own_name) {
    if (!game.labels.has(Label::Imported)) game.origin.player = own_name;
    return {Message("Opening the replay…"), Message("Cannot open this game"),
            [database = std::move(database), game](const Effort&) -> Outcome {
                return {PreparedReplay({.recording = database->recording_of(game),
                                        .player = game.origin.player,
                                        .mode = std::string(name_of(game.spec.mode)),
                                        .is_known_board = is_known_board(game.labels),
                                        .aids = game.labels.has(Label::Assisted) ? Aids::Used : Aids::None,
                                        .played_at = game.finished_at},
                                       PreparedReplay::Start::Playing)};
            }};
}

Task play_again_task(std::shared_ptr<Database> database, const FinishedGame& game) {
    return {Message("Setting up the board…"), Message("Cannot open this game"),
            [database = std::move(database), game](const Effort&) {
                return played_again(database->recording_of(game), game.spec.mode);
            }};
}

}  // namespace mines::app
