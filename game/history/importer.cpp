#include "history/importer.hpp"

#include "history/batches.hpp"
#include "records/formats/files.hpp"
#include "records/formats/replays.hpp"
#include "rules/error.hpp"

namespace mines {
namespace history {
namespace {

namespace fs = std::filesystem;

// A batch is one commit, which games in progress must wait for.
constexpr std::size_t files_per_batch = 64;
constexpr std::uintmax_t file_bytes_per_batch = 16U << 20U;

// A file's date is the best that is known of a game that gives none.
Timestamp date_of(const ReplayFile& replay, const fs::path& path, Timestamp now) {
    const auto is_possible = [&](Timestamp date) {
        return date > Timestamp{} && date <= now + std::chrono::days(1);
    };
    if (replay.played_at && is_possible(*replay.played_at)) return *replay.played_at;
    std::error_code unknown;
    const fs::file_time_type written = fs::last_write_time(path, unknown);
    if (unknown) return now;
    const auto date = std::chrono::floor<Timestamp::duration>(std::chrono::file_clock::to_sys(written));
    return is_possible(date) ? date : now;
}

PackedGame pack_file(const fs::path& path, Timestamp now) {
    const GameFile file = read_file(path);
    const auto* const replay = std::get_if<ReplayFile>(&file);
    if (!replay) throw Error("this is a board, not a replay");
    return pack_game(replay->recording, {.finished_at = date_of(*replay, path, now),
                                         .spec = {.mode = replay->our_mode()},
                                         .labels = labels_of(*replay),
                                         .origin = {.player = replay->player}});
}

std::vector<std::vector<fs::path>> files_in_batches(std::span<const fs::path> paths, const Effort& effort) {
    std::vector<std::vector<fs::path>> batches;
    std::uintmax_t bytes = 0;
    for (const fs::path& path : paths) {
        for (fs::path& file : files_under(path, effort.stop)) {
            if (effort.cancelled()) return batches;
            if (batches.empty() || batches.back().size() == files_per_batch ||
                bytes >= file_bytes_per_batch) {
                batches.emplace_back();
                bytes = 0;
            }
            std::error_code told_on_reading;
            const std::uintmax_t size = fs::file_size(file, told_on_reading);
            bytes += told_on_reading ? 0 : size;
            batches.back().push_back(std::move(file));
        }
    }
    return batches;
}

}  // namespace
}  // namespace history

Labels labels_of(const ReplayFile& replay) {
    Labels labels;
    if (replay.is_known_board) labels.add(Label::Repeated);
    if (replay.recording.setup_events > 0) labels.add(Label::Chosen);
    if (replay.aids == Aids::Used) labels.add(Label::Assisted);
    if (replay.mode == formats::cheat_mode) {
        labels.add(Label::Assisted);
    } else if (!replay.mode.empty() && replay.mode != name_of(replay.our_mode())) {
        labels.add(Label::Variant);
    }
    return labels;
}

ImportResult import_replays(Database& database, std::span<const std::filesystem::path> paths,
                            engine::Workers& workers, const Effort& effort) {
    const auto batches = history::files_in_batches(paths, effort);
    const OpenImport open = database.begin_import();
    ImportResult result{open.id};
    const auto prepare = [&](std::size_t batch) {
        std::vector<PackedGame> games;
        std::vector<RefusedFile> refused;
        for (const std::filesystem::path& path : batches[batch]) {
            if (effort.cancelled()) break;
            try {
                games.push_back(history::pack_file(path, open.date));
            } catch (const Error& error) {
                refused.push_back({path, error.message()});
            }
        }
        return [&, games = std::move(games), refused = std::move(refused)] {
            const int added = games.empty() ? 0 : open.add(games);
            result.added += added;
            result.duplicates += static_cast<int>(games.size()) - added;
            result.refused.insert(result.refused.end(), refused.begin(), refused.end());
        };
    };
    history::run_batches(batches.size(), prepare, workers, effort);
    result.is_cancelled = effort.cancelled();
    return result;
}

}  // namespace mines
