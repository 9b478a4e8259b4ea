#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "records/database/store/sqlite.hpp"

namespace mines::store {

using Write = std::function<void(Connection&)>;

// The thread that writes the file. It commits whatever is waiting as one transaction, and keeps it waiting
// for as long as the disk fails. Thread-safe.
class Worker {
public:
    // `on_problem_changed` is called from the worker's thread.
    Worker(std::filesystem::path file, std::function<void()> on_problem_changed);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    // Until then, nothing touches the file.
    void start();

    // A write with a key replaces any that is still waiting under that key.
    void write(Write write, std::string key = {});
    // Runs the task after the writes so far have been tried.
    void run(std::function<void()> task);
    // Waits for both, trying a failing disk again at once.
    void flush();
    // Stops writing for good, because the file is unusable.
    void give_up(const Error& error);

    std::optional<std::string> problem() const;
    std::vector<Write> waiting_writes() const;

private:
    struct Waiting {
        std::shared_ptr<const Write> write;
        std::string key;
        std::uint64_t number;
    };

    void serve();
    void try_writes(std::unique_lock<std::mutex>& lock);
    void commit(const std::deque<Waiting>& batch);

    const std::filesystem::path file_;
    const std::function<void()> on_problem_changed_;
    std::optional<Connection> connection_;  // Only the thread uses this.

    mutable std::mutex mutex_;
    std::condition_variable work_arrived_;
    std::deque<Waiting> writes_;
    std::uint64_t writes_posted_ = 0;
    std::vector<std::function<void()>> tasks_;
    std::optional<std::string> problem_;
    bool must_try_ =
        true;  // At first too, so that the player hears of a problem before there is much to lose.
    bool given_up_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace mines::store
