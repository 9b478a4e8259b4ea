#include <fmt/core.h>

#include <utility>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"
#include "records/formats/files.hpp"

namespace mines::cli {
namespace {

ReplayReport report_on(const GameFile& file, bool with_review) {
    const auto* replay = std::get_if<ReplayFile>(&file);
    if (replay == nullptr) throw Error("this holds a board or a position, not a recorded game");
    const Recording& recording = replay->recording;
    ReplayReport report{recording.layout.grid(), recording.layout.mine_count(), replay->player,
                        score_of(play_back(recording))};
    if (with_review) report.review = review(recording, ProgressBar("Reviewing").effort(), replay->our_mode());
    return report;
}

std::string seconds_text(Millis time) { return fmt::format("{:.3f}", time.count() / 1000.0); }
std::string ratio_text(std::optional<double> ratio) { return ratio ? fmt::format("{:.2f}", *ratio) : "-"; }

class ReplayTable {
public:
    explicit ReplayTable(std::span<const std::string> files) {
        for (const std::string& file : files) file_width_ = std::max(file_width_, file.size());
    }

    std::string header() const {
        return paint_(ink::bold, line("File", "Board", "Outcome", "Time", "3BV", "3BV/s", "IOE", "Left",
                                      "Right", "Double", "Player")) +
               '\n';
    }

    std::string row(const std::string& file, const ReplayReport& report) const {
        const Score& score = report.score;
        const std::string bbbv = fmt::format("{}/{}", score.board.bbbv_solved, score.board.bbbv);
        return line(shown(file), board_text(report.grid, report.mines), report.outcome(),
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

std::string review_text(const Review& review, Grid grid) {
    const Painter paint = Painter::for_output();
    std::string text =
        fmt::format("\n  {} proven, {}, {}, {}\n", review.count(Verdict::Proven),
                    count_text(review.count(Verdict::ForcedGuess), "forced guess", "forced guesses"),
                    count_text(review.count(Verdict::NeedlessGuess), "needless guess", "needless guesses"),
                    count_text(review.count(Verdict::Blunder), "blunder", "blunders"));
    for (const GradedMove& move : review.moves) {
        if (move.verdict == Verdict::Proven) continue;
        text += fmt::format("  {:>8} s  {:<7} {}", seconds_text(move.time), place_text(grid, move.cell),
                            paint(ink_of(move.verdict), move.sentence));
        text += move.better == no_cell ? "\n" : fmt::format(" Better: {}.\n", place_text(grid, move.better));
    }
    std::string_view before = "  Longest hesitations: ";
    for (const int index : review.hesitations) {
        const GradedMove& move = review.moves[index];
        text += fmt::format("{}{} s before {}", std::exchange(before, "; "), seconds_text(move.thought),
                            place_text(grid, move.cell));
    }
    if (!review.hesitations.empty()) text += '\n';
    return text + fmt::format("  {}\n", review.luck_sentence);
}

}  // namespace

int run(const ReplayRequest& request) {
    const ReplayTable table(request.files);
    bool first = true;
    return report_on_each(request.files, [&](const std::string& file) {
        const ReplayReport report = report_on(read_file(file), request.review);
        if (request.json) return json_line(file, report);
        const bool is_first = std::exchange(first, false);
        if (!report.review) return (is_first ? table.header() : "") + table.row(file, report);
        return fmt::format("{}{}{}{}", is_first ? "" : "\n", table.header(), table.row(file, report),
                           review_text(*report.review, report.grid));
    });
}

}  // namespace mines::cli
