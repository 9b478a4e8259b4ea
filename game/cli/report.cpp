#include <set>

#include "cli/commands.hpp"
#include "cli/data_folder.hpp"
#include "cli/json.hpp"
#include "cli/many_files.hpp"
#include "cli/painting.hpp"
#include "cli/progress_bar.hpp"
#include "cli/tables.hpp"
#include "history/analysis.hpp"
#include "text/pace.hpp"

namespace mines::cli {
namespace {

using text::tr;

void add_sums(std::vector<LevelSums>& played, Grid grid, int mines, const TimeSums& game) {
    add_game(played, grid, mines, game.bbbv_solved == game.bbbv, game);
}

std::vector<LevelSums> sums_of_files(std::span<const std::string> paths, FileRun& run) {
    const std::vector<std::string> files = replays_among(paths, run);
    std::vector<LevelSums> played;
    const auto prepare = [&](std::size_t index, const Effort& effort) {
        const Recording recording = replay_in(files[index]).recording;
        return [&played, grid = recording.layout.grid(), mines = recording.layout.mine_count(),
                sums = time_budget(recording, effort).sums] { add_sums(played, grid, mines, sums); };
    };
    work_through(files, tr("Analysing"), prepare, run);
    return played;
}

// For a player who has imported games, but has neither played here nor said which names are theirs.
std::vector<LevelSums> sums_of_unclaimed_games(DataFolder& data) {
    std::set<std::string> names;
    for (const PlayerName& player : data.ask(&Database::players)) {
        if (!player.is_decided) names.insert(player.name);
    }
    std::vector<LevelSums> played;
    if (names.empty()) return played;
    complain(
        Message("no games are known to be yours, so this covers the imported ones; say which are with "
                "`minesweeper import --me NAME`"));
    data.database().each_game([&](const FinishedGame& game, const std::optional<Recording>& recording) {
        if (recording && names.contains(game.origin.player) && game.labels.allow_record() &&
            !game.is_instant_restart())
            add_sums(played, game.spec.grid, game.spec.mines, time_budget(*recording).sums);
    });
    return played;
}

std::vector<LevelSums> sums_of_history(const DataDir& data_dir) {
    if (!DataFolder::has_database(data_dir)) return {};
    DataFolder data(data_dir);
    PlayedTime played = data.ask(&Database::time_sums);
    if (played.pending > 0) {
        analyse_pending(data.database(), data.workers(), ProgressBar(tr("Analysing")).effort());
        played = data.ask(&Database::time_sums);
    }
    return played.levels.empty() ? sums_of_unclaimed_games(data) : played.levels;
}

std::string level_report_text(const LevelReport& report) {
    ByPart<std::int64_t> ms;
    for (const TimePart part : all_time_parts) ms[part] = report.a_game[part].count();
    std::string lines = Painter::for_output()(ink::bold, text::summary_of(report)) + "\n\n" +
                        time_table(ms, report.band ? &report.band->ms : nullptr) + '\n';
    for (const TimePart part : report.advice)
        lines += text::cost_of(report, part) + "\n  " + text::practice_for(part) + '\n';
    return lines + text::basis_of(report) + '\n';
}

}  // namespace

int run(const ReportRequest& request) {
    FileRun files;
    const std::vector<LevelSums> played =
        request.paths.empty() ? sums_of_history(request.data_dir) : sums_of_files(request.paths, files);
    const std::vector<LevelReport> reports = reports_on(played);
    if (request.json) {
        print(json_line(played, reports));
    } else if (reports.empty()) {
        print(tr("There is too little play for a report yet: it takes a whole board's worth on one level.") +
              '\n');
    } else {
        for (const LevelReport& report : reports) {
            if (&report != &reports.front()) print("\n");
            print(level_report_text(report));
        }
    }
    return files.exit_status();
}

}  // namespace mines::cli
