#include <fmt/core.h>

#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "cli/progress_bar.hpp"
#include "text/figures.hpp"
#include "text/reviews.hpp"

namespace mines::cli {
namespace {

using text::tr;
using text::tr_as;

ReplayReport report_on(const GameFile& file, bool with_review) {
    const auto* replay = std::get_if<ReplayFile>(&file);
    if (replay == nullptr) throw Error("this holds a board or a position, not a recorded game");
    const Recording& recording = replay->recording;
    ReplayReport report{recording.layout.grid(), recording.layout.mine_count(), replay->player,
                        score_of(play_back(recording))};
    if (with_review)
        report.review = review(recording, ProgressBar(text::tr("Reviewing")).effort(), replay->our_mode());
    return report;
}

std::string seconds_text(Millis time) { return fmt::format("{:.3f}", time.count() / 1000.0); }
std::string ratio_text(std::optional<double> ratio) { return ratio ? fmt::format("{:.2f}", *ratio) : "-"; }

std::string outcome_text(Status status) {
    if (status == Status::Won) return tr_as("outcome", "won");
    return status == Status::Lost ? tr_as("outcome", "lost") : tr_as("outcome", "unfinished");
}

class ReplayTable {
public:
    explicit ReplayTable(std::span<const std::string> files) {
        for (const std::string& file : files) file_width_ = std::max(file_width_, file.size());
    }

    std::string header() const {
        return paint_(ink::bold, line(tr("File"), tr("Board"), tr("Outcome"), tr("Time"), "3BV", "3BV/s",
                                      "IOE", tr_as("clicks", "Left"), tr_as("clicks", "Right"),
                                      tr_as("clicks", "Double"), tr("Player"))) +
               '\n';
    }

    std::string row(const std::string& file, const ReplayReport& report) const {
        const Score& score = report.score;
        const std::string bbbv = fmt::format("{}/{}", score.board.bbbv_solved, score.board.bbbv);
        return line(shown(file), board_text(report.grid, report.mines), outcome_text(score.status),
                    seconds_text(score.time), bbbv, ratio_text(score.bbbv_per_second()),
                    ratio_text(score.efficiency()), score.clicks.left, score.clicks.right,
                    score.clicks.chords, report.player) +
               '\n';
    }

private:
    std::string line(std::string_view file, const auto&... rest) const {
        std::string text =
            fmt::format("{:<{}}", file, file_width_) +
            fmt::format("  {:<10} {:<10} {:>8} {:>8} {:>6} {:>5} {:>5} {:>5} {:>6}  {}", rest...);
        text.erase(text.find_last_not_of(' ') + 1);
        return text;
    }

    Painter paint_ = Painter::for_output();
    std::size_t file_width_ = 4;
};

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

}  // namespace

int run(const ReplayRequest& request) {
    const ReplayTable table(request.files);
    bool first = true;
    const auto describe = [&](const std::string& file, const ReplayReport& report) {
        if (request.json) return json_line(file, report);
        const bool is_first = std::exchange(first, false);
        if (!report.review) return (is_first ? table.header() : "") + table.row(file, report);
        return fmt::format("{}{}{}{}", is_first ? "" : "\n", table.header(), table.row(file, report),
                           review_text(*report.review, report.grid));
    };
    FileRun files;
    for (const std::string& file : request.files)
        files.attempt(file, [&] { print(describe(file, report_on(first_in(file), request.review))); });
    return files.exit_status();
}

}  // namespace mines::cli
