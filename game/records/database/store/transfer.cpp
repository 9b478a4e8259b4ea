#include "records/database/store/transfer.hpp"

#include <fmt/format.h>

#include "records/database/store/columns.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

// A merge commits this much at a time, so that games in progress can be saved in between.
constexpr std::size_t games_per_batch = 1000;
constexpr std::size_t bytes_per_batch = 4U << 20U;

std::string csv_figure(std::optional<double> figure) { return figure ? fmt::format("{:.3f}", *figure) : ""; }

void check_game(Connection& backup, const FinishedGame& game) {
    const BoardMeasures& board = game.score.board;
    if (game.score.time < Millis{} || board.bbbv > game.spec.grid.cells() || board.bbbv_solved > board.bbbv)
        fail_as_damaged("a game has an impossible score");
    read_recording(backup, game);
}

// Returns how many were new.
int copy_games(Connection& from, Connection& to, std::span<const FinishedGame> games) {
    int added = 0;
    while (!games.empty()) {
        std::vector<std::string> recordings;
        const std::size_t most = std::min(games.size(), games_per_batch);
        for (std::size_t bytes = 0; recordings.size() < most && bytes < bytes_per_batch;) {
            recordings.push_back(read_recording_blob(from, games[recordings.size()].id));
            bytes += recordings.back().size();
        }
        write_to(to, [&] {
            for (std::size_t index = 0; index < recordings.size(); ++index)
                added += insert_game(to, games[index], recordings[index]);
        });
        games = games.subspan(recordings.size());
    }
    return added;
}

}  // namespace

// Every field is a number, a date or words of our own, so none needs quoting or can start a formula.
std::string csv_of(std::span<const FinishedGame> games) {
    std::string csv =
        "date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
        "left_clicks,right_clicks,chords,openings,islands,no_flag,labels\r\n";
    for (const FinishedGame& game : games) {
        const BoardSpec& spec = game.spec;
        const Score& score = game.score;
        const Level* const level = level_of(spec.grid, spec.mines);
        fmt::format_to(
            std::back_inserter(csv), "{},{},{},{},{},{},{},{:.3f},{},{},{},{},{},{},{},{},{},{},{}\r\n",
            local_text_of(game.finished_at), level ? level->name : "custom", spec.grid.width,
            spec.grid.height, spec.mines, name_of(spec.mode), game.result(), score.time.count() / 1000.0,
            score.board.bbbv, score.board.bbbv_solved, csv_figure(score.bbbv_per_second()),
            csv_figure(score.efficiency()), score.clicks.left, score.clicks.right, score.clicks.chords,
            score.board.openings, score.board.islands, score.no_flag ? "yes" : "no", text_of(game.labels));
    }
    return csv;
}

void back_up(const std::filesystem::path& database, std::span<const Write> unsaved,
             const std::filesystem::path& backup) {
    // An older backup at the same path survives until the new one is whole.
    const std::string draft = fmt::format("{}.{:x}.tmp", backup.string(), random_id());
    std::error_code error;
    try {
        Connection copy(draft, Access::Write);
        if (std::optional<Connection> source = open_to_read(database)) copy.copy_from(*source);
        // The copy inherits the write-ahead log, without which it is one file that opens on any disk.
        copy.run_script("PRAGMA journal_mode = DELETE");
        check_every_page(copy);
        write_to(copy, [&] {
            for (const Write& write : unsaved) write(copy);
        });
        std::filesystem::rename(draft, backup, error);
        if (error) fail_with_errno(error.value());
    } catch (const Error&) {
        std::filesystem::remove(draft, error);
        throw;
    }
}

MergeCounts merge(const std::filesystem::path& backup, const std::filesystem::path& database) {
    Connection from = open_backup(backup);
    const std::vector<FinishedGame> games = read_whole_history(from);
    for (const FinishedGame& game : games) check_game(from, game);
    const std::vector<DrillRow> drills = read_drills(from);

    Connection to = open_to_write(database);
    MergeCounts counts{.games_added = copy_games(from, to, games)};
    counts.games_already_here = static_cast<int>(games.size()) - counts.games_added;
    write_to(to, [&] {
        for (const DrillRow& drill : drills) counts.drills_added += insert_drill(to, drill);
    });
    return counts;
}

}  // namespace mines::store
