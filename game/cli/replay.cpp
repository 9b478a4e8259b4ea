#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/many_files.hpp"
#include "cli/painting.hpp"
#include "cli/tables.hpp"
#include "solver/pace/time_budget.hpp"
#include "text/figures.hpp"
#include "text/pace.hpp"
#include "text/reviews.hpp"

namespace mines::cli {
namespace {

using text::tr;

Ink ink_of(Verdict verdict) {
    if (verdict == Verdict::Blunder) return ink::red;
    return verdict == Verdict::NeedlessGuess ? ink::yellow : ink::none;
}

std::string verdicts_text(const Review& review) {
    // TRANSLATORS: Counts of moves. {1}, {2} and {3} are such as "2 forced guesses".
    return tr(
        "{0} proven, {1}, {2}, {3}", review.count(Verdict::Proven),
        Message::plural("{0} forced guess", "{0} forced guesses", review.count(Verdict::ForcedGuess)),
        Message::plural("{0} needless guess", "{0} needless guesses", review.count(Verdict::NeedlessGuess)),
        Message::plural("{0} blunder", "{0} blunders", review.count(Verdict::Blunder)));
}

std::string hesitations_text(const Review& review, Grid grid) {
    std::string list;
    for (const int index : review.hesitations) {
        const GradedMove& move = review.moves[index];
        if (!list.empty()) list += "; ";
        // TRANSLATORS: A time, and the cell that was opened after it.
        list += tr("{0} before {1}", text::time_text(move.thought), place_text(grid, move.cell));
    }
    return tr("Longest hesitations: {0}", list);
}

std::string review_text(const Review& review, Grid grid) {
    const Painter paint = Painter::for_output();
    std::string lines = fmt::format("\n  {}\n", verdicts_text(review));
    for (const GradedMove& move : review.moves) {
        if (move.verdict == Verdict::Proven) continue;
        lines += fmt::format("  {:>10}  {:<7} {}", text::time_text(move.time), place_text(grid, move.cell),
                             paint(ink_of(move.verdict), text::sentence_of(move)));
        if (move.better != no_cell) lines += ' ' + tr("Better: {0}.", place_text(grid, move.better));
        lines += '\n';
    }
    if (!review.hesitations.empty()) lines += fmt::format("  {}\n", hesitations_text(review, grid));
    return lines + fmt::format("  {}\n", text::luck_sentence_of(review));
}

std::string time_budget_text(const TimeSums& time) {
    if (time.ms.total() == 0) return "";
    std::string lines = '\n' + time_table(time.ms);
    for (const std::string& remark : text::remarks_on(time)) lines += fmt::format("  {}\n", remark);
    return lines;
}

ReplayReport study(const ReplayFile& replay, bool with_review, const Effort& effort) {
    ReplayReport report = count_game(replay.recording, replay.player);
    if (with_review) {
        report.review = review(replay.recording, effort, replay.our_mode());
        report.time = time_budget(replay.recording, effort.unwatched()).sums;
    }
    return report;
}

void save_copy(const std::string& out, const std::string& original, const ReplayFile& replay) {
    try {
        std::error_code not_both_there;
        // The copy would lack what rankings check.
        if (std::filesystem::equivalent(engine::path_of(out), engine::path_of(original), not_both_there))
            throw Error("this is the original; choose another name");
        save_game(engine::path_of(out), replay);
    } catch (const Error& error) {
        throw OutputError(about_file(out, error.message()));
    }
}

}  // namespace

int run(const ReplayRequest& request) {
    FileRun run;
    const std::vector<std::string> files = replays_among(request.files, run);
    if (request.save && files.size() > 1)
        throw UsageError(Message("--save takes one replay, not {0}", files.size()));
    std::size_t file_width = 4;
    for (const std::string& file : files) file_width = std::max(file_width, file.size());
    const GameTable table(file_width);

    bool is_first = true;
    const auto describe = [&](const std::string& file, const ReplayReport& report) {
        if (request.json) return json_line(file, report);
        const std::string row = table.row(shown(file), report, report.player);
        return report.review ? row + review_text(*report.review, report.grid) + time_budget_text(report.time)
                             : row;
    };
    const auto prepare = [&](std::size_t index, const Effort& effort) {
        const ReplayFile replay = replay_in(files[index]);
        if (request.save) save_copy(*request.save, files[index], replay);
        return [&, text = describe(files[index], study(replay, request.review, effort))] {
            if (!request.json && (is_first || request.review))
                print(fmt::format("{}{}", is_first ? "" : "\n", table.header(tr("File"), tr("Player"))));
            is_first = false;
            print(text);
        };
    };
    work_through(files, tr("Reviewing"), prepare, run);
    return run.exit_status();
}

}  // namespace mines::cli
