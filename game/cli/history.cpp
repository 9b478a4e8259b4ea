#include <utility>

#include "cli/commands.hpp"
#include "cli/data_folder.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/tables.hpp"
#include "text/boards.hpp"
#include "text/figures.hpp"

namespace mines::cli {
namespace {

ReplayReport stored_report(const FinishedGame& game, const std::optional<Recording>& recording) {
    ReplayReport report = recording ? count_game(*recording, game.origin.player)
                                    : ReplayReport{game.spec.grid, game.spec.mines, game.origin.player};
    report.counters.score = game.score;  // As the window showed it.
    return report;
}

}  // namespace

int run(const HistoryRequest& request) {
    using text::tr;
    const GameTable table(local_text_of({}).size());
    bool is_empty = true;
    const auto list = [&](const FinishedGame& game, const std::optional<Recording>& recording) {
        const ReplayReport report = stored_report(game, recording);
        if (request.json) return print(json_line(game, report));
        if (std::exchange(is_empty, false)) print(table.header(tr("Date"), tr("Notes")));
        const std::string mode = game.spec.mode == Mode::Classic ? "" : text::title_of(game.spec.mode);
        print(table.row(local_text_of(game.finished_at), report,
                        text::dotted({shown(report.player), mode, text_of(game.labels)})));
    };
    int damaged = 0;
    if (DataFolder::has_database(request.data_dir))
        damaged = DataFolder(request.data_dir).database().each_game(list).damaged;
    if (damaged > 0) {
        throw Error(Message::plural("at least {0} stored game is damaged",
                                    "at least {0} stored games are damaged", damaged));
    }
    if (is_empty && !request.json) print(tr("There are no games in the history yet.") + '\n');
    return exit_success;
}

}  // namespace mines::cli
