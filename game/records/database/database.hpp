#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "records/database/practice.hpp"
#include "records/database/statistics.hpp"

namespace mines {

inline constexpr std::string_view database_file_name = "minesweeper.db";

struct MergeCounts {
    int games_added = 0;
    int games_already_here = 0;
    int drills_added = 0;

    bool operator==(const MergeCounts&) const = default;
};

// All that the player keeps. Writes and queries run on a thread of its own, so the frame never waits.
// Call it from one thread, except where noted. Nothing throws, except where noted.
class Database {
public:
    // Creates the folder if need be. `wake` is called, from another thread, when problem() or the answer to a
    // query may have changed.
    explicit Database(const std::filesystem::path& folder, std::function<void()> wake = {});
    // Writes what is still waiting.
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    // Why nothing is being saved, as a sentence for the player. If the disk recovers, nothing is lost.
    std::optional<std::string> problem() const;

    // As they were at launch, with this window's changes. Setting the same value again costs nothing.
    std::optional<std::string> setting(std::string_view key) const;
    void set_setting(std::string_view key, std::string_view value);

    // Takes over the latest unfinished game that no running window holds. Call it at launch or not at all.
    std::optional<ResumedGame> resume(const std::function<bool(const BoardSpec&)>& is_wanted = {});
    // Replaces this window's unfinished game, at a cost that depends only on the events that are new.
    void save(const LiveGame& game);
    // Moves it into the history: won, lost, or abandoned if it is still being played. A game in which nothing
    // was opened is only forgotten.
    GameId finish(const LiveGame& game, const Score& score, Timestamp at = timestamp_now());
    // Forgets this window's unfinished game.
    void discard();

    // A drill that is already stored stays as it is.
    void add_drill(StoredDrill drill);
    // Counts the attempt and stores the drill's new streak and due date.
    void record_attempt(StoredDrill rescheduled, bool right);

    // Queries, cheap enough to ask every frame. Each gives its latest answer, which is null until the first
    // arrives, and gives a new pointer once this window's later writes have been taken into account.
    std::shared_ptr<const std::vector<Category>> categories();  // Those with games, smallest first.
    std::shared_ptr<const Statistics> statistics(const Category& category);
    std::shared_ptr<const Practice> practice();
    // Makes the queries notice what other windows have saved. Call it when a panel opens.
    void refresh();

    // The rest wait for the disk, and may be called from any thread.

    // Waits until the writes and queries asked for so far have been tried.
    void flush();
    // For a game from statistics(). Under a millisecond on the standard levels. Throws Error.
    Recording recording_of(const FinishedGame& game) const;

    // These can take seconds, so they belong on a worker. They throw Error, which gives the cause but no
    // path.
    void export_csv(const std::filesystem::path& file);
    void back_up(const std::filesystem::path& file);
    // Adds the games and drills that are missing here. A bad file changes nothing.
    MergeCounts merge(const std::filesystem::path& file);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace mines
