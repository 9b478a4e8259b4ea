#include "records/database/store/transfer.hpp"

#include "engine/system/files.hpp"
#include "records/database/store/blobs.hpp"
#include "records/database/store/drill_table.hpp"
#include "records/database/store/game_table.hpp"
#include "records/database/store/imported_games.hpp"
#include "records/database/store/name_table.hpp"
#include "records/database/store/schema.hpp"
#include "records/database/store/settings_table.hpp"
#include "records/database/store/sprint_table.hpp"
#include "records/database/store/unfinished_table.hpp"

namespace mines::store {
namespace {

// A merge commits this much at a time, so that games in progress can be saved in between.
constexpr std::size_t games_per_batch = 1000;
constexpr std::size_t bytes_per_batch = 4U << 20U;

// Returns how many were damaged.
int copy_settings_and_unfinished(Connection& from, Connection& to) {
    const Salvaged<SettingsByKey> settings = salvage_settings(from);
    for (const auto& [key, value] : settings.value) write_setting(to, key, value);
    Salvaged<std::vector<Slot>> slots{.damaged = 1};
    survives([&] { slots = read_slots(from); });
    for (const Slot slot : slots.value) slots.damaged += !survives([&] { copy_unfinished(from, to, slot); });
    return settings.damaged + slots.damaged;
}

bool has_sound_games(Connection& connection, const Progress& progress) {
    std::vector<std::pair<GameId, BoardSpec>> games;
    if (read_games(connection, "1",
                   [&](const GameRow& row) { games.emplace_back(row.game.id, row.game.spec); }) > 0)
        return false;
    const auto id_of = [](const auto& game) { return game.first; };
    if (!std::ranges::is_sorted(games, {}, id_of)) std::ranges::sort(games, {}, id_of);
    Statement recordings = connection.prepare("SELECT id, recording FROM recordings");
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (index % games_per_batch == 0) progress.report(index, 2 * games.size());
        if (!recordings.next_row() || recordings.number<GameId>() != games[index].first) return false;
        check_recording(recordings.bytes(), games[index].second);
    }
    return !recordings.next_row();
}

// Nothing in it is damaged, and little of it is empty.
bool is_fit_to_copy_whole(Connection& connection, const Progress& progress) {
    bool is_fit = false;
    survives([&] {
        if (connection.number("PRAGMA freelist_count") > connection.number("PRAGMA page_count") / 8) return;
        check_whole_file(connection);
        const Salvaged<std::vector<Slot>> slots = read_slots(connection);
        for (const Slot slot : slots.value) read_unfinished(connection, slot);
        is_fit = slots.damaged == 0 && salvage_drills(connection).damaged == 0 &&
                 salvage_sprints(connection).damaged == 0 && has_sound_games(connection, progress);
    });
    return is_fit;
}

// Returns how many games the copy then has.
int apply_unsaved(const Writes& unsaved, Connection& copy) {
    for (const auto& write : unsaved) write->change(copy);
    return static_cast<int>(copy.number("SELECT count(*) FROM games"));
}

// Several times quicker than row by row.
int copy_pages_to_draft(Connection& saved, const Writes& unsaved, const std::filesystem::path& draft,
                        const Progress& progress) {
    Connection copy = open_draft(draft);
    saved.copy_pages_to(
        copy, [&](std::size_t done, std::size_t total) { progress.report(total + done, 2 * total); });
    copy.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA journal_mode = OFF");  // The copied header asks for a log.
    int games = 0;
    write_to(copy, [&] { games = apply_unsaved(unsaved, copy); });
    return games;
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

ExportCounts back_up(Contents contents, const std::filesystem::path& file, const Progress& progress) {
    refuse_database_with_log(file);
    MergeCounts copied;
    const bool lacks_stored_games = contents.is_file_unreadable;
    try {
        engine::replace_file_with(file, [&](const std::filesystem::path& draft) {
            if (contents.saved && is_fit_to_copy_whole(*contents.saved, progress)) {
                copied.games_added = copy_pages_to_draft(*contents.saved, contents.unsaved, draft, progress);
            } else {
                copied = copy_to_draft(std::move(contents), draft, progress);
            }
        });
    } catch (const std::system_error& failure) {
        fail_on_disk(failure.code());
    }
    return {copied.games_added, copied.damaged, lacks_stored_games};
}

MergeCounts merge(Connection& from, const std::function<void(const Change&)>& commit,
                  const Progress& progress) {
    const Salvaged<std::vector<GameRow>> games = salvage_games(from);
    const Salvaged<std::vector<DrillRow>> drills = salvage_drills(from);
    const Salvaged<Claims> claims = salvage_claims(from);
    const Salvaged<std::vector<SprintRow>> sprints = salvage_sprints(from);
    MergeCounts counts{.damaged = games.damaged + drills.damaged + claims.damaged + sprints.damaged};
    std::optional<DamagedGames> damaged_here;
    for (std::size_t next = 0; next < games.value.size();) {
        progress.report(next, games.value.size());
        std::vector<std::pair<const GameRow*, std::string>> batch;
        const std::size_t end = std::min(games.value.size(), next + games_per_batch);
        for (std::size_t bytes = 0; next < end && bytes < bytes_per_batch; ++next) {
            const GameRow& row = games.value[next];
            counts.damaged += !survives([&] {
                std::string blob = read_recording_blob(from, row.game.id);
                check_recording(blob, row.game.spec);
                bytes += blob.size();
                batch.emplace_back(&row, std::move(blob));
            });
        }
        commit([&](Connection& to) {
            if (!damaged_here) damaged_here.emplace(to);
            for (const auto& [row, blob] : batch) {
                damaged_here->make_way_for(to, row->game.id);
                ++(insert_game(to, *row, blob) ? counts.games_added : counts.games_already_here);
            }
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
            counts = merge(*contents.saved, [&](const Change& change) { change(copy); }, progress);
            counts.damaged += copy_settings_and_unfinished(*contents.saved, copy);
        }
        counts.games_added = apply_unsaved(contents.unsaved, copy);
    });
    return counts;
}

}  // namespace mines::store
