#include "records/database/store/worker.hpp"

#include <fmt/format.h>

#include <future>
#include <utility>

#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

constexpr std::chrono::seconds retry_interval{1};

}  // namespace

Worker::Worker(std::filesystem::path file, std::function<void()> on_problem_changed)
    : file_(std::move(file)), on_problem_changed_(std::move(on_problem_changed)) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    work_arrived_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::start() { thread_ = std::thread(&Worker::serve, this); }

void Worker::write(Write write, std::string key) {
    {
        const std::scoped_lock lock(mutex_);
        if (given_up_) return;
        if (!key.empty()) std::erase_if(writes_, [&](const Waiting& waiting) { return waiting.key == key; });
        writes_.push_back({std::make_shared<Write>(std::move(write)), std::move(key), ++writes_posted_});
        if (problem_) return;  // The next retry will take it.
        must_try_ = true;
    }
    work_arrived_.notify_one();
}

void Worker::run(std::function<void()> task) {
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    work_arrived_.notify_one();
}

void Worker::flush() {
    const auto done = std::make_shared<std::promise<void>>();
    {
        const std::scoped_lock lock(mutex_);
        must_try_ = must_try_ || problem_;
        tasks_.emplace_back([done] { done->set_value(); });
    }
    work_arrived_.notify_one();
    done->get_future().wait();
}

void Worker::give_up(const Error& error) {
    {
        const std::scoped_lock lock(mutex_);
        if (given_up_) return;
        given_up_ = true;
        writes_.clear();
        problem_ = fmt::format("Not saving: {}. It is left as it is; move {} away to start a new one.",
                               error.what(), file_.string());
    }
    run(on_problem_changed_);
}

std::optional<std::string> Worker::problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_;
}

std::vector<Write> Worker::waiting_writes() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Write> writes;
    writes.reserve(writes_.size());
    for (const Waiting& waiting : writes_) writes.push_back(*waiting.write);
    return writes;
}

void Worker::serve() {
    std::unique_lock lock(mutex_);
    const auto has_work = [&] { return must_try_ || stopping_ || !tasks_.empty(); };
    auto retry_at = std::chrono::steady_clock::now();
    while (!stopping_) {
        if (problem_ && !given_up_) {
            work_arrived_.wait_until(lock, retry_at, has_work);
            must_try_ = must_try_ || std::chrono::steady_clock::now() >= retry_at;
        } else {
            work_arrived_.wait(lock, has_work);
        }
        if (stopping_) break;
        const std::vector<std::function<void()>> tasks = std::exchange(tasks_, {});
        if (std::exchange(must_try_, false)) {
            try_writes(lock);
            retry_at = std::chrono::steady_clock::now() + retry_interval;
        }
        lock.unlock();
        for (const auto& task : tasks) task();
        lock.lock();
    }
    if (!writes_.empty()) try_writes(lock);
    if (connection_ && !given_up_) connection_->tidy_on_close();
    connection_.reset();
}

void Worker::try_writes(std::unique_lock<std::mutex>& lock) {
    if (given_up_) return;
    const std::deque<Waiting> batch = writes_;
    const std::uint64_t last = writes_posted_;
    std::optional<std::string> problem;
    lock.unlock();
    try {
        commit(batch);
    } catch (const DiskError& error) {
        connection_.reset();
        problem =
            fmt::format("Not saving: {}. Saving resumes by itself once that is put right.", error.what());
    } catch (const Error& error) {
        connection_.reset();
        give_up(error);
    }
    lock.lock();
    if (given_up_) return;
    if (!problem) {
        std::erase_if(writes_, [&](const Waiting& waiting) { return waiting.number <= last; });
        must_try_ = must_try_ || !writes_.empty();
    }
    if (problem == problem_) return;
    problem_ = problem;
    lock.unlock();
    on_problem_changed_();
    lock.lock();
}

void Worker::commit(const std::deque<Waiting>& batch) {
    if (connection_ && connection_->has_lost_its_file()) connection_.reset();
    if (!connection_) connection_ = open_to_write(file_);
    write_to(*connection_, [&] {
        for (const Waiting& waiting : batch) (*waiting.write)(*connection_);
    });
}

}  // namespace mines::store
