#include "solver/pace/report.hpp"

#include <cmath>

namespace mines {
namespace pace {
namespace {

constexpr int enough_wins = 5;
constexpr std::size_t most_advice = 3;
constexpr double next_band_share = 0.9;  // Nearer than this, the differences are mostly noise.

// The slowest band that is clearly faster; failing that, the fastest, while it is faster at all.
std::optional<Band> next_band(const LevelReport& report, std::span<const Band> bands) {
    std::optional<Band> next;
    for (const Band& band : bands) {
        if (band.grid != report.grid || band.mines != report.mines) continue;
        if (band.time() < report.time() * (next ? next_band_share : 1)) next = band;
    }
    return next;
}

void choose_advice(LevelReport& report) {
    const Millis noticeable = std::max(Millis{100}, report.time() / 200);
    std::vector<TimePart>& parts = report.advice;
    std::ranges::copy_if(all_time_parts, std::back_inserter(parts),
                         [&](TimePart part) { return report.to_win(part) > noticeable; });
    std::ranges::stable_sort(parts, std::greater{}, [&](TimePart part) { return report.to_win(part); });
    const auto pattern =
        std::ranges::find_if(parts, [](TimePart part) { return part >= reading(Pattern::Single); });
    if (pattern != parts.end()) report.sprint = pattern_of(*pattern);
    parts.resize(std::min(parts.size(), most_advice));
}

}  // namespace
}  // namespace pace

Millis LevelReport::to_win(TimePart part) const {
    if (band) return a_game[part] - Millis(band->ms[part]);
    return part == TimePart::Travel || part == reading(Pattern::Single) ? Millis{} : a_game[part];
}

void add_game(std::vector<LevelSums>& played, Grid grid, int mines, bool won, const TimeSums& game) {
    auto level = std::ranges::find_if(
        played, [&](const LevelSums& sums) { return sums.grid == grid && sums.mines == mines; });
    if (level == played.end()) level = played.insert(level, {grid, mines});
    (won ? level->won : level->others) += game;
}

std::optional<LevelReport> report_on(const LevelSums& level, std::span<const Band> bands) {
    LevelReport report{level.grid, level.mines, level.won};
    report.is_estimate = level.won.games < pace::enough_wins && level.others.games > 0;
    if (report.is_estimate) report.sums += level.others;
    const TimeSums& sums = report.sums;
    if (sums.bbbv == 0) return std::nullopt;
    const double share_solved = static_cast<double>(sums.bbbv_solved) / static_cast<double>(sums.bbbv);
    const double boards =
        std::max(share_solved * static_cast<double>(sums.games), static_cast<double>(level.won.games));
    if (boards < 1) return std::nullopt;
    for (const TimePart part : all_time_parts) {
        const double most = Millis::max().count() / double{time_parts} - 1;  // So that their sum fits too.
        report.a_game[part] =
            Millis(std::lround(std::min(static_cast<double>(sums.ms[part]) / boards, most)));
    }
    report.band = pace::next_band(report, bands);
    pace::choose_advice(report);
    return report;
}

std::vector<LevelReport> reports_on(std::span<const LevelSums> played) {
    std::vector<LevelReport> reports;
    for (const LevelSums& level : played) {
        if (std::optional<LevelReport> report = report_on(level)) reports.push_back(std::move(*report));
    }
    std::ranges::stable_sort(reports, std::greater{},
                             [](const LevelReport& report) { return report.sums.ms.total(); });
    return reports;
}

}  // namespace mines
