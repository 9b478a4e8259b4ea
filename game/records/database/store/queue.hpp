#pragma once

#include <mutex>

#include "engine/system/locks.hpp"
#include "records/database/database.hpp"
#include "records/database/store/transfer.hpp"

namespace mines::store {

// The writes and queries that wait for the file. It commits the waiting writes as one transaction, and keeps
// them for as long as that fails. Thread-safe.
//
// Nobody ever waits to be signalled: whoever needs the queue emptied takes a turn and does it. A turn is
// never suspended, so this also works where the workers share the window's thread.
class Queue : public std::enable_shared_from_this<Queue> {
public:
    // `file` is empty if there is nowhere to save. `on_problem_changed` is called from any thread.
    Queue(std::filesystem::path file, engine::Workers& workers, std::function<void()> on_problem_changed);

    // These return at once.

    void write(Write write);
    // Runs the query after the writes so far have been tried.
    void ask(std::function<void()> query);
    void retry();
    // Makes what `work` throws the problem, and then returns false. Unless the disk was at fault, nothing is
    // written until the file has been mended or replaced.
    bool reporting_failure(const std::function<void()>& work);
    std::optional<StorageProblem> problem() const;
    int unsaved_games() const;

    // These wait for their turn.

    void flush();
    // Tries the writes one last time. After it, nothing is run or called.
    void close();
    Contents contents();
    // Throws Error if the change cannot be made now.
    void commit_now(const Change& change);
    RecoveryCounts recover();

private:
    struct Turn {
        std::unique_lock<std::mutex> among_threads;
        std::unique_ptr<engine::Lock> among_windows;  // Exclusive only while the files are being replaced.
    };
    // Tells whether the file is still the one that was found unusable.
    using FileState = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    Turn take_turn(engine::Sharing sharing = engine::Sharing::Shared);
    void schedule(std::unique_lock<std::mutex> lock);
    void serve();
    void try_writes();
    void commit_waiting_writes();
    void commit(const Change& change, bool must_survive_power_cut);
    void set_problem(const StorageProblem& problem, const std::optional<FileState>& unusable = {});
    FileState file_state() const;
    Writes waiting_writes() const;

    const std::filesystem::path file_;
    engine::Workers& workers_;
    const std::function<void()> on_problem_changed_;

    std::mutex turn_mutex_;
    std::optional<Connection> connection_;
    bool is_closed_ = false;

    mutable std::mutex mutex_;  // Guards the rest, and is never held for long.
    Writes writes_;
    std::vector<std::function<void()>> queries_;
    std::optional<StorageProblem> problem_;
    std::optional<FileState> unusable_;
    bool must_try_ = false;
    bool is_scheduled_ = false;
};

}  // namespace mines::store
