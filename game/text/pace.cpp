#include "text/pace.hpp"

#include <fmt/core.h>

#include "text/boards.hpp"
#include "text/figures.hpp"
#include "text/glossary.hpp"

namespace mines::text {
namespace {

std::string rough_time(Millis time) { return time_text(time, time < Millis{9950} ? 1 : 0); }
std::string rough_time(std::int64_t ms) { return rough_time(Millis(static_cast<Millis::rep>(ms))); }

}  // namespace

std::vector<CounterRow> counter_rows(const Counters& counters, Grid grid, int mines, bool keeps_secrets) {
    const Score& score = counters.score;
    const auto clicks = [](int all, int wasted) { return tr("{0} ({1} wasted)", all, wasted); };
    const Clicks wasted = counters.wasted();
    std::vector<CounterRow> rows{
        {tr("Left clicks"), clicks(score.clicks.left, wasted.left),
         tr("One is wasted unless it opens a safe cell.")},
        {tr("Right clicks"),
         keeps_secrets ? std::to_string(score.clicks.right) : clicks(score.clicks.right, wasted.right),
         tr("One is wasted unless it is the first flag on a mine.")},
        {tr("Chords"), clicks(score.clicks.chords, wasted.chords), tr("One is wasted if it opens nothing.")},
        {tr("Path"), fmt::format("{:.0f}", counters.path),
         tr("How far the pointer has moved, at 16 pixels to a cell.")}};
    if (keeps_secrets) return rows;
    rows.insert(
        rows.end(),
        {{"3BV", fmt::format("{}/{}", score.board.bbbv_solved, score.board.bbbv), explanation_of(Term::Bbbv)},
         {"3BV/s", rate_text(score.bbbv_per_second()), explanation_of(Term::BbbvPerSecond)},
         {"IOE", rate_text(score.efficiency()), explanation_of(Term::Efficiency)},
         {tr("Correctness"), percent_text(counters.correctness()),
          tr("The share of clicks that were not wasted.")},
         {tr("Throughput"), rate_text(counters.throughput()),
          tr("Solved 3BV for each click that was not wasted.")},
         {"STNB", rate_text(stnb(score, grid, mines)),
          tr("A speed score that is alike across the three ranked levels. Higher is better.")}});
    if (score.status != Status::Won) {
        const std::optional<Millis> whole = estimated_time(score);
        rows.push_back({tr("Estimated time"), whole ? time_text(*whole, 1) : std::string(no_figure),
                        tr("How long the whole board would take at this pace.")});
    }
    return rows;
}

std::string title_of(TimePart part) {
    switch (part) {
        case TimePart::Guessing: return tr("Guessing");
        case TimePart::Travel: return tr("Pointer travel");
        case TimePart::Flagging: return tr("Flagging");
        case TimePart::WastedClicks: return tr("Wasted clicks");
        default: break;
    }
    switch (*pattern_of(part)) {
        case Pattern::Single: return tr("Reading single numbers");
        case Pattern::Pair: return tr("Reading other pairs");
        case Pattern::Chain: return tr("Reading chains");
        case Pattern::MineCount: return tr("Counting mines");
        default: return std::string(name_of(part));
    }
}

std::vector<std::string> remarks_on(const TimeSums& game) {
    std::vector<std::string> remarks;
    if (game.pauses > 0) {
        remarks.push_back(tr_plural("{0} pause of a second or more between openings makes up {1} of the {2}.",
                                    "{0} pauses of a second or more between openings make up {1} of the {2}.",
                                    game.pauses, rough_time(game.pause_ms), rough_time(game.ms.total())));
    }
    if (game.empty_chords > 0) {
        remarks.push_back(tr_plural("{1} of {0} chord opened nothing.", "{1} of {0} chords opened nothing.",
                                    game.chords, game.empty_chords));
    }
    if (game.misclicks > 0) {
        remarks.push_back(tr_plural("{0} click just missed the right cell: a slip, not a misreading.",
                                    "{0} clicks just missed the right cell: slips, not misreadings.",
                                    game.misclicks));
    }
    return remarks;
}

std::string summary_of(const LevelReport& report) {
    const std::string level = board_text({.grid = report.grid, .mines = report.mines});
    const std::string time = rough_time(report.time());
    if (report.is_estimate) {
        return tr_plural("{1}: about {2} for a whole board, going by {0} game.",
                         "{1}: about {2} for a whole board, going by {0} games, won or not.",
                         report.sums.games, level, time);
    }
    return tr_plural("{1}: {2}, in {0} win.", "{1}: {2} a game, over {0} wins.", report.sums.games, level,
                     time);
}

std::string cost_of(const LevelReport& report, TimePart part) {
    const std::string own = time_text(report.a_game[part], 1);
    const bool is_waste = part == TimePart::WastedClicks;
    if (!report.band) {
        // TRANSLATORS: {0} is a title such as "Pointer travel" or "1-2".
        return is_waste ? tr("Wasted clicks cost you {0} a game.", own)
                        : tr("{0} costs you {1} a game.", title_of(part), own);
    }
    const std::string speed = rough_time(report.band->time());
    const std::string theirs = time_text(Millis(report.band->ms[part]), 1);
    if (is_waste)
        return tr("Wasted clicks cost you {0} a game; players near {1} spend {2}.", own, speed, theirs);
    // TRANSLATORS: {0} is a title such as "Pointer travel" or "1-2", and {2} those players' time for a game.
    return tr("{0} costs you {1} a game; players near {2} spend {3}.", title_of(part), own, speed, theirs);
}

std::string practice_for(TimePart part) {
    switch (part) {
        case TimePart::Guessing:
            return tr("When nothing can be proved, guess at once: waiting does not help.");
        case TimePart::Travel:
            return tr("Finish one area before you leave it, and make fewer clicks: each one is a trip.");
        case TimePart::Flagging: return tr("Flag a mine only when a chord will use the flag.");
        case TimePart::WastedClicks: return tr("Chord only when you can see that a cell will open.");
        default: break;
    }
    switch (*pattern_of(part)) {
        case Pattern::Single:
            return tr("Look for the next cell while you click this one, and sprint on single numbers.");
        case Pattern::Pair: return tr("Sprint on pairs of numbers, comparing the cells that they share.");
        case Pattern::Chain:
            return tr("Leave a hard spot for later: it often falls easily from its other side.");
        case Pattern::MineCount: return tr("Sprint on the mine count, to finish without stopping.");
        default: return tr("Sprint on {0} until you know it by sight.", name_of(part));
    }
}

std::string basis_of(const LevelReport& report) {
    if (!report.band) return tr("There are no faster players' games to compare with on this board.");
    return tr(
        "The comparison is with {0} wins by {1} players. They chose which to send in, so these flatter them.",
        report.band->games, report.band->players);
}

std::string lead_text(const Lead& lead) {
    if (!lead.time) return tr("{0} 3BV ahead", lead.bbbv);
    const Millis gap = std::chrono::abs(*lead.time);
    if (gap < Millis{50}) return tr("Neck and neck");
    return *lead.time > Millis{} ? tr("{0} ahead", time_text(gap, 1)) : tr("{0} behind", time_text(gap, 1));
}

}  // namespace mines::text
