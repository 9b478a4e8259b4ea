#include "records/database/store/queue.hpp"

#include <set>
#include <utility>

#include "engine/system/files.hpp"
#include "records/database/store/recovery.hpp"
#include "records/database/store/salvage.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

bool finishes_game(const std::shared_ptr<const Write>& write) { return write->finished.has_value(); }

// The problem itself gives the cause.
[[noreturn]] void fail_as_not_saving() { throw Error("nothing can be saved at the moment"); }

}  // namespace

Queue::Queue(std::filesystem::path file, engine::Workers& workers, std::function<void()> on_problem_changed)
    : file_(std::move(file)), workers_(workers), on_problem_changed_(std::move(on_problem_changed)) {
    if (file_.empty()) {
        problem_ = {
            Message("Not saving: there is no home folder to keep your games in. "
                    "Start the game with --data-dir to choose a folder.")};
    }
}

void Queue::write(Write write) {
    std::unique_lock lock(mutex_);
    if (!write.key.empty())
        std::erase_if(writes_, [&](const auto& other) { return other->key == write.key; });
    writes_.push_back(std::make_shared<Write>(std::move(write)));
    if (problem_) return;  // The next retry will take it.
    must_try_ = true;
    schedule(std::move(lock));
}

void Queue::ask(std::function<void()> query) {
    std::unique_lock lock(mutex_);
    queries_.push_back(std::move(query));
    schedule(std::move(lock));
}

void Queue::retry() {
    std::unique_lock lock(mutex_);
    must_try_ = true;
    schedule(std::move(lock));
}

bool Queue::reporting_failure(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const DiskError& error) {
        // TRANSLATORS: {0} is a cause, such as "the disk is full".
        set_problem(
            {Message("Not saving: {0}. Saving resumes by itself once that is put right.", error.message())});
    } catch (const DamageError& error) {
        // TRANSLATORS: {0} is a cause, such as "the file is damaged".
        set_problem(
            {Message("Not saving: {0}. Recovery keeps the old file, and carries every readable game into "
                     "a new one.",
                     error.message()),
             true},
            file_state());
    } catch (const Error& error) {
        // TRANSLATORS: {0} is a cause, such as "the file is from a newer version of the game".
        set_problem({Message("Not saving: {0}. It is left as it is.", error.message())}, file_state());
    }
    return false;
}

std::optional<StorageProblem> Queue::problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_;
}

int Queue::unsaved_games() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(std::ranges::count_if(writes_, finishes_game));
}

void Queue::flush() {
    {
        const std::scoped_lock lock(mutex_);
        must_try_ = must_try_ || problem_;
    }
    serve();
}

void Queue::close() {
    const Turn turn = take_turn();
    is_closed_ = true;
    if (!waiting_writes().empty()) try_writes();
    if (!connection_) return;
    if (!problem()) connection_->tidy_on_close();
    connection_.reset();
    engine::data_folder_changed();
}

// In one turn, so that no write is in both parts, or in neither.
Contents Queue::contents() {
    const Turn turn = take_turn();
    try_writes();
    Contents contents{.unsaved = waiting_writes()};
    try {
        if (!survives([&] { contents.saved = open_to_read(file_); })) contents.saved = open_damaged(file_);
    } catch (const Error&) {
        // Games that exist only in memory must have a way out.
        if (std::ranges::none_of(contents.unsaved, finishes_game)) throw;
        contents.is_file_unreadable = true;
    }
    return contents;
}

void Queue::commit_now(const Change& change) {
    const Turn turn = take_turn();
    try_writes();
    if (!problem() && !reporting_failure([&] { commit(change, true); })) connection_.reset();
    if (problem()) fail_as_not_saving();
}

RecoveryCounts Queue::recover() {
    const Turn turn = take_turn(engine::Sharing::Exclusive);
    try_writes();  // Another window may have been first.
    const std::optional<StorageProblem> found = problem();
    if (!found) return {};
    if (!found->can_recover) fail_as_not_saving();
    connection_.reset();
    RecoveryCounts counts = replace_damaged(file_);
    counts.games += unsaved_games();
    {
        // Where file times are whole seconds, the new file can look just like the old.
        const std::scoped_lock lock(mutex_);
        unusable_ = FileState{};
    }
    try_writes();
    return counts;
}

Queue::Turn Queue::take_turn(engine::Sharing sharing) {
    return {std::unique_lock(turn_mutex_), engine::lock_folder(file_.parent_path(), sharing)};
}

void Queue::schedule(std::unique_lock<std::mutex> lock) {
    if (std::exchange(is_scheduled_, true)) return;
    lock.unlock();
    workers_.run([queue = shared_from_this()] { queue->serve(); });
}

void Queue::serve() {
    const Turn turn = take_turn();
    if (is_closed_) return;
    std::unique_lock lock(mutex_);
    is_scheduled_ = false;  // What comes from now on needs another turn.
    const bool must_try = std::exchange(must_try_, false);
    const std::vector<std::function<void()>> queries = std::exchange(queries_, {});
    lock.unlock();
    if (must_try) try_writes();
    for (const auto& query : queries) query();
}

void Queue::try_writes() {
    if (file_.empty()) return;
    std::unique_lock lock(mutex_);
    const std::optional<FileState> unusable = unusable_;
    lock.unlock();
    if (unusable) {
        connection_.reset();
        if (unusable == file_state()) return;
    }
    const bool is_saved = reporting_failure([&] {
        if (unusable) connection_ = open_to_write(file_, true);
        commit_waiting_writes();
    });
    if (!is_saved) return connection_.reset();

    lock.lock();
    if (!problem_ || unusable_ != unusable) return;  // Or a reader has just found damage.
    problem_.reset();
    unusable_.reset();
    const bool more_came = !writes_.empty();  // Those were left for a retry, which will now not come.
    lock.unlock();
    on_problem_changed_();
    if (more_came) try_writes();
}

void Queue::commit_waiting_writes() {
    const Writes batch = waiting_writes();
    commit(
        [&](Connection& connection) {
            for (const auto& write : batch) write->change(connection);
        },
        std::ranges::any_of(batch, finishes_game));
    const std::set<std::shared_ptr<const Write>> done(batch.begin(), batch.end());
    const std::scoped_lock lock(mutex_);
    std::erase_if(writes_, [&](const auto& write) { return done.contains(write); });
}

void Queue::commit(const Change& change, bool must_survive_power_cut) {
    if (connection_ && connection_->has_lost_its_file()) connection_.reset();
    if (!connection_) connection_ = open_to_write(file_);
    // Waiting for the disk at every autosave would keep it from ever resting.
    connection_->run_script(must_survive_power_cut ? "PRAGMA synchronous = FULL"
                                                   : "PRAGMA synchronous = NORMAL");
    write_to(*connection_, [&] { change(*connection_); });
    engine::data_folder_changed();
}

void Queue::set_problem(const StorageProblem& problem, const std::optional<FileState>& unusable) {
    std::unique_lock lock(mutex_);
    const bool is_news = !problem_ || problem_->message.english() != problem.message.english();
    problem_ = problem;
    unusable_ = unusable;
    lock.unlock();
    if (is_news) on_problem_changed_();
}

Queue::FileState Queue::file_state() const {
    std::error_code missing;
    return {bytes_in(file_), std::filesystem::last_write_time(file_, missing)};
}

Writes Queue::waiting_writes() const {
    const std::scoped_lock lock(mutex_);
    return writes_;
}

}  // namespace mines::store
