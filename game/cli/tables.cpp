#include "cli/tables.hpp"

#include <fmt/core.h>

#include <cmath>

#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "text/figures.hpp"
#include "text/pace.hpp"

namespace mines::cli {
namespace {

using text::tr;
using text::tr_as;

std::string figure_text(std::optional<double> figure, int decimals) {
    return figure ? fmt::format("{:.{}f}", *figure, decimals) : "-";
}

std::string outcome_text(Status status) {
    if (status == Status::Won) return tr_as("outcome", "won");
    return status == Status::Lost ? tr_as("outcome", "lost") : tr_as("outcome", "unfinished");
}

std::string game_line(std::size_t first_width, std::string_view first, const auto&... rest) {
    std::string line =
        fmt::format("{:<{}}", first, first_width) +
        fmt::format(
            "  {:<10} {:<10} {:>8} {:>8} {:>6} {:>5} {:>5} {:>5} {:>6} {:>6} {:>6} {:>6} {:>5} {:>6}  {}",
            rest...);
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

}  // namespace

std::string GameTable::header(std::string_view first, std::string_view last) const {
    // TRANSLATORS: A column of the clicks that achieved nothing.
    const std::string wasted = tr("Wasted");
    return Painter::for_output()(
               ink::bold,
               game_line(first_width_, first, tr("Board"), tr("Outcome"), tr("Time"), "3BV", "3BV/s", "IOE",
                         tr_as("clicks", "Left"), tr_as("clicks", "Right"), tr_as("clicks", "Double"), wasted,
                         tr("Path"), "STNB", "ZiNi", "H.ZiNi", last)) +
           '\n';
}

std::string GameTable::row(std::string_view first, const ReplayReport& report, std::string_view last) const {
    const Counters& counters = report.counters;
    const Score& score = counters.score;
    const Zini zini = report.zini.value_or(Zini{});
    const auto from_moves = [&](double figure) { return report.zini ? figure_text(figure, 0) : "-"; };
    return game_line(first_width_, first, board_text(report.grid, report.mines), outcome_text(score.status),
                     figure_text(score.time.count() / 1000.0, 3),
                     fmt::format("{}/{}", score.board.bbbv_solved, score.board.bbbv),
                     figure_text(score.bbbv_per_second(), 2), figure_text(score.efficiency(), 2),
                     score.clicks.left, score.clicks.right, score.clicks.chords,
                     from_moves(counters.wasted().total()), from_moves(counters.path),
                     figure_text(stnb(score, report.grid, report.mines), 1), from_moves(zini.greedy),
                     from_moves(zini.human), last) +
           '\n';
}

std::string time_table(const ByPart<std::int64_t>& ms, const ByPart<int>* beside) {
    constexpr int bar_width = 40;
    const auto seconds = [](std::int64_t time) {
        return text::time_text(Millis(static_cast<Millis::rep>(time)), 1);
    };
    std::array parts = all_time_parts;
    std::ranges::stable_sort(parts, std::greater{}, [&](TimePart part) { return ms[part]; });
    std::string lines;
    if (beside) {
        // TRANSLATORS: Two columns of times: the player's own, and that of faster players.
        lines = fmt::format("  {:<24}{:>9}{:>9}\n", "", tr("You"), tr("Faster"));
    }
    for (const TimePart part : parts) {
        if (ms[part] == 0) break;
        const double share = static_cast<double>(ms[part]) / static_cast<double>(ms.total());
        lines += fmt::format("  {:<24}{:>9}", text::title_of(part), seconds(ms[part]));
        if (beside) lines += fmt::format("{:>9}", seconds((*beside)[part]));
        const std::string bar(static_cast<std::size_t>(std::lround(share * bar_width)), '#');
        lines += fmt::format("{:>6}{}{}\n", text::percent_text(share), bar.empty() ? "" : " ", bar);
    }
    return lines;
}

}  // namespace mines::cli
