#include "solver/bot/autoplay.hpp"

#include <fmt/core.h>

#include <chrono>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/painting.hpp"
#include "cli/progress_bar.hpp"
#include "records/formats/text.hpp"
#include "text/boards.hpp"

namespace mines::cli {
namespace {

std::string tally_text(const AutoplayRequest& request, const Tally& tally, double seconds) {
    using text::tr;
    const BoardSpec& spec = request.spec;
    const Level* level = level_of(spec.grid, spec.mines);
    const std::string level_name =
        level != nullptr ? formats::lower_case(text::title_of(*level)) : tr("custom");
    // A measurement, so it is finer than text::percent_text().
    const auto percent = [](double fraction) { return fmt::format("{:.2f}%", 100 * fraction); };
    const Interval interval = tally.interval95();
    return fmt::format(
        "{}\n{}\n{}\n{}\n",
        // TRANSLATORS: The first of four lines, whose first words form a column.
        tr("Board  {0} {1}, {2} mode, seed {3}", level_name, board_text(spec.grid, spec.mines),
           formats::lower_case(text::title_of(spec.mode)), spec.seed),
        text::tr_plural("Won    {1} of {0} game", "Won    {1} of {0} games", tally.games, tally.wins),
        tr("Rate   {0} (95% interval: {1} to {2})",
           Painter::for_output()(ink::bold, percent(tally.win_rate())), percent(interval.low),
           percent(interval.high)),
        text::tr_plural("Time   {1} s on {0} thread", "Time   {1} s on {0} threads", request.threads,
                        fmt::format("{:.2f}", seconds)));
}

}  // namespace

int run(const AutoplayRequest& request) {
    const auto start = std::chrono::steady_clock::now();
    const Tally tally =
        autoplay(request.spec, request.games, request.threads, ProgressBar(text::tr("Playing")).effort());
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    print(request.json ? json_line(tally, seconds) : tally_text(request, tally, seconds));
    return exit_success;
}

}  // namespace mines::cli
