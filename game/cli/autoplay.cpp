#include "solver/bot/autoplay.hpp"

#include <fmt/core.h>

#include <chrono>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/terminal.hpp"

namespace mines::cli {
namespace {

std::string tally_text(const AutoplayRequest& request, const Tally& tally, double seconds) {
    const BoardSpec& spec = request.spec;
    const Level* level = level_of(spec.grid, spec.mines);
    const Interval interval = tally.interval95();
    const std::string rate = Painter::for_output()(ink::bold, fmt::format("{:.2f}%", 100 * tally.win_rate()));
    return fmt::format("Board  {} {}, {} mode, seed {}\n", level != nullptr ? level->name : "custom",
                       board_text(spec.grid, spec.mines), name_of(spec.mode), spec.seed) +
           fmt::format("Won    {} of {}\n", tally.wins, count_text(tally.games, "game", "games")) +
           fmt::format("Rate   {} (95% interval: {:.2f}% to {:.2f}%)\n", rate, 100 * interval.low,
                       100 * interval.high) +
           fmt::format("Time   {:.2f} s on {}\n", seconds, count_text(request.threads, "thread", "threads"));
}

}  // namespace

int run(const AutoplayRequest& request) {
    const auto start = std::chrono::steady_clock::now();
    const Tally tally =
        autoplay(request.spec, request.games, request.threads, ProgressBar("Playing").effort());
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    print(request.json ? json_line(tally, seconds) : tally_text(request, tally, seconds));
    return exit_success;
}

}  // namespace mines::cli
