#include "records/database/store/transfer.hpp"

#include <fmt/format.h>

#include "engine/system/files.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/imported_games.hpp"
#include "records/database/store/name_table.hpp"
#include "records/database/store/schema.hpp"
#include "records/database/store/settings_table.hpp"
#include "records/database/store/sprint_table.hpp"
#include "records/database/store/unfinished_table.hpp"
#include "records/formats/disk.hpp"

namespace mines::store {
namespace {

// A merge commits this much at a time, so that games in progress can be saved in between.
constexpr std::size_t games_per_batch = 1000;
constexpr std::size_t bytes_per_batch = 4U << 20U;

std::string csv_figure(std::optional<double> figure) { return figure ? fmt::format("{:.3f}", *figure) : ""; }

// Every field is a number, a date or words of our own, so none needs quoting or can start a formula.
std::string csv_of(std::span<const FinishedGame> games, const Progress& progress) {
    std::string csv =
        "date,level,width,height,mines,mode,result,seconds,3bv,3bv_solved,3bv_per_second,efficiency,"
        "left_clicks,right_clicks,chords,openings,islands,no_flag,labels\r\n";
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (index % games_per_batch == 0) progress.report(index, games.size());
        const FinishedGame& game = games[index];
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

// Returns how many were damaged.
int copy_settings_and_unfinished(Connection& from, Connection& to) {
    const Salvaged<SettingsByKey> settings = salvage_settings(from);
    for (const auto& [key, value] : settings.value) write_setting(to, key, value);
    Salvaged<std::vector<Slot>> slots{.damaged = 1};
    survives([&] { slots = read_slots(from); });
    for (const Slot slot : slots.value) slots.damaged += !survives([&] { copy_unfinished(from, to, slot); });
    return settings.damaged + slots.damaged;
}

// SQLite would replay the log of the file that was there into its replacement.
void refuse_database_with_log(const std::filesystem::path& file) {
    if (has_log(file) && !engine::is_reserved(file))
        throw Error("that file is a database in use; choose another");
}

}  // namespace

void Progress::report(std::size_t done, std::size_t total) const {
    if (stop.stop_requested()) throw Error("it was cancelled");
    if (fraction != nullptr)
        *fraction = done == total ? 1 : static_cast<float>(done) / static_cast<float>(total);
}

ExportCounts export_csv(Contents contents, const std::filesystem::path& file, const Progress& progress) {
    Salvaged<std::vector<GameRow>> saved;
    if (contents.saved) saved = salvage_games(*contents.saved);
    contents.saved.reset();
    std::vector<FinishedGame> games(saved.value.size());
    std::ranges::transform(saved.value, games.begin(), &GameRow::game);
    for (const auto& write : contents.unsaved)
        if (write->finished) games.push_back(*write->finished);
    std::ranges::stable_sort(games, {}, &FinishedGame::finished_at);
    const std::string csv = csv_of(games, progress);
    progress.report(1, 1);
    write_file(file, csv);
    return {static_cast<int>(games.size()), saved.damaged};
}

ExportCounts back_up(Contents contents, const std::filesystem::path& file, const Progress& progress) {
    refuse_database_with_log(file);
    MergeCounts copied;
    try {
        engine::replace_file_with(file, [&](const std::filesystem::path& draft) {
            copied = copy_to_draft(std::move(contents), draft, progress);
        });
    } catch (const std::system_error& failure) {
        fail_on_disk(failure.code());
    }
    return {copied.games_added, copied.damaged};
}

MergeCounts merge(Connection& from, const std::function<void(const Change&)>& commit,
                  const Progress& progress) {
    const Salvaged<std::vector<GameRow>> games = salvage_games(from);
    const Salvaged<std::vector<DrillRow>> drills = salvage_drills(from);
    const Salvaged<Claims> claims = salvage_claims(from);
    const Salvaged<std::vector<SprintRow>> sprints = salvage_sprints(from);
    MergeCounts counts{.damaged = games.damaged + drills.damaged + claims.damaged + sprints.damaged};
    for (std::size_t next = 0; next < games.value.size();) {
        progress.report(next, games.value.size());
        std::vector<std::pair<const GameRow*, std::string>> batch;
        const std::size_t end = std::min(games.value.size(), next + games_per_batch);
        for (std::size_t bytes = 0; next < end && bytes < bytes_per_batch; ++next) {
            const GameRow& row = games.value[next];
            counts.damaged += !survives([&] {
                std::string blob = read_recording_blob(from, row.game.id);
                recording_in(blob, row.game);
                bytes += blob.size();
                batch.emplace_back(&row, std::move(blob));
            });
        }
        commit([&](Connection& to) {
            for (const auto& [row, blob] : batch)
                ++(insert_game(to, *row, blob) ? counts.games_added : counts.games_already_here);
        });
    }
    progress.report(1, 1);
    commit([&](Connection& to) {
        for (const DrillRow& drill : drills.value) counts.drills_added += insert_drill(to, drill);
        merge_claims(to, claims.value);
        for (const SprintRow& sprint : sprints.value) merge_sprint(to, sprint);
        const int twins = std::min(delete_imported_twins(to), counts.games_added);
        counts.games_added -= twins;
        counts.games_already_here += twins;
    });
    return counts;
}

MergeCounts copy_to_draft(Contents contents, const std::filesystem::path& draft, const Progress& progress) {
    Connection copy = open_draft(draft);
    MergeCounts counts;
    write_to(copy, [&] {
        if (contents.saved) {
            counts = merge(
                *contents.saved, [&](const Change& change) { change(copy); }, progress);
            counts.damaged += copy_settings_and_unfinished(*contents.saved, copy);
        }
        for (const auto& write : contents.unsaved) write->change(copy);
        counts.games_added = static_cast<int>(copy.number("SELECT count(*) FROM games"));
    });
    return counts;
}

}  // namespace mines::store
