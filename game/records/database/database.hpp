#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/system/workers.hpp"
#include "records/database/analyses.hpp"
#include "records/database/imports.hpp"
#include "records/database/practice.hpp"
#include "records/database/statistics.hpp"
#include "rules/message.hpp"
#include "rules/sprint.hpp"

namespace mines {

inline constexpr std::string_view database_file_name = "minesweeper.db";

// Why nothing is being saved.
struct StorageProblem {
    Message message;           // Whole sentences.
    bool can_recover = false;  // The file is damaged, and Database::recover() would replace it.
};

// In these counts, `damaged` is the rows (games, drills and so on) that were left out. Where a whole stretch
// of the file is unreadable there may have been more, so say "at least".

struct ExportCounts {
    int games = 0;
    int damaged = 0;
    bool lacks_stored_games = false;  // The file could not be opened, so these are the unsaved ones alone.

    bool operator==(const ExportCounts&) const = default;
};

struct MergeCounts {
    int games_added = 0;
    int games_already_here = 0;
    int drills_added = 0;
    int damaged = 0;

    bool operator==(const MergeCounts&) const = default;
};

struct RecoveryCounts {
    int games = 0;
    int drills = 0;
    int damaged = 0;
    std::filesystem::path kept_as;  // The damaged file. Empty if another window had already recovered it.
};

// All that the player keeps. Writes and queries run on the workers, one at a time, so the frame never waits.
// Call it from one thread, except where noted. Nothing throws, except where noted.
class Database {
public:
    // Creates the folder if need be. Without one, nothing is saved, and problem() says so. The workers are
    // woken when problem(), take_warning() or a query has news. They and the clock must outlive this.
    Database(const std::optional<std::filesystem::path>& folder, engine::Workers& workers,
             const engine::Clock& clock);
    // Writes what is still waiting.
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    // While there is one, writes wait in memory, so nothing is lost if it is put right.
    std::optional<StorageProblem> problem() const;
    // Tries the waiting writes again. Call it about once a second while there is a problem.
    void retry();
    // Finished games that are not on the disk yet. Unless there is a problem, the destructor writes them.
    int unsaved_games() const;
    // Whole sentences about damage that does not stop saving, each given once.
    std::optional<Message> take_warning();

    // As they were at launch, with this window's changes. Setting the same value again costs nothing.
    std::optional<std::string> setting(std::string_view key) const;
    void set_setting(std::string_view key, std::string_view value);

    // Takes over the latest unfinished game that no running window holds. Call it at launch or not at all.
    std::optional<ResumedGame> resume(const std::function<bool(const BoardSpec&)>& is_wanted = {});
    // Replaces this window's unfinished game, at a cost that depends only on the events that are new.
    void save(const LiveGame& game);
    // Moves it into the history: won, lost, or abandoned if it is still being played. A game in which nothing
    // was opened is only forgotten. It is dated now, unless `at` is given.
    GameId finish(const LiveGame& game, const Score& score, std::optional<Timestamp> at = {});
    // Forgets this window's unfinished game.
    void discard();

    // A drill that is already stored stays as it is.
    void add_drill(Drill drill);
    // Counts the attempt and stores the drill's new schedule.
    void record_attempt(Drill rescheduled, bool right);
    // Replaces the record of its pattern.
    void record_sprint(const SprintRecord& record);

    // Says whether the games imported under this name, before or later, are the user's. At first none are.
    void claim_name(std::string name, bool is_users = true);

    // Queries, cheap enough to ask every frame. Each gives its latest answer, which is null until the first
    // arrives, and gives a new pointer once this window's later writes have been taken into account.
    std::shared_ptr<const std::vector<Category>> categories();  // Those with games, smallest first.
    std::shared_ptr<const Statistics> statistics(const Category& category);
    std::shared_ptr<const Practice> practice();
    std::shared_ptr<const std::vector<SprintRecord>> sprints();  // By pattern.
    std::shared_ptr<const PlayedTime> time_sums();
    std::shared_ptr<const std::vector<PlayerName>> players();  // Most games first.
    std::shared_ptr<const std::vector<Import>> imports();      // Newest first.
    // Makes the queries notice what other windows have saved. Call it when a panel opens.
    void refresh();

    // For a game from statistics(). Under a millisecond on the standard levels. Any thread; throws Error.
    Recording recording_of(const FinishedGame& game) const;
    // The same, but empty if its moves are damaged or gone.
    std::optional<Recording> find_recording(const FinishedGame& game) const;

    // The rest can take seconds, so they belong on a worker, which must keep this object alive.

    // Tries the waiting writes and answers the waiting queries, here and now.
    void flush();

    // These throw Error, which gives the cause but no path; so does stopping one. `progress` goes from 0
    // to 1. An export or a backup includes the games that could not be saved, and is written whole or not at
    // all.
    ExportCounts export_csv(const std::filesystem::path& file, const std::stop_token& stop = {},
                            std::atomic<float>* progress = nullptr);
    ExportCounts back_up(const std::filesystem::path& file, const std::stop_token& stop = {},
                         std::atomic<float>* progress = nullptr);
    // Adds the games and drills that are missing here, and takes the later word on each name and sprint.
    // Those added before a stop or a failure stay.
    MergeCounts merge(const std::filesystem::path& file, const std::stop_token& stop = {},
                      std::atomic<float>* progress = nullptr);
    // Keeps the damaged files whole under another name, and carries all that can be read from them, and the
    // waiting writes, into a new database. Other windows follow by themselves.
    RecoveryCounts recover();

    // Gives every stored game, oldest first, with its recording unless that is damaged.
    using GameVisitor = std::function<void(const FinishedGame&, const std::optional<Recording>&)>;
    ExportCounts each_game(const GameVisitor& visit);
    // Removes an import's games and their drills, and returns how many games. `report` is told the share
    // done every few milliseconds.
    int take_back(ImportId import_id, const std::function<void(double)>& report = {});

    // For game/history, which has import_replays() and analyse_pending().
    OpenImport begin_import();
    std::vector<PendingGame> pending_games();  // The user's first, and of those the newest.
    void add_analyses(std::span<const GameAnalysis> analyses);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace mines
