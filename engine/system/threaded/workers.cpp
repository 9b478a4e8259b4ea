#include "engine/system/workers.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace engine {
namespace {

// A thread for each piece of work under way, kept for the next.
class ThreadWorkers : public Workers {
public:
    explicit ThreadWorkers(std::function<void()> wake) : wake_(std::move(wake)) {}

    ~ThreadWorkers() override {
        std::unique_lock lock(mutex_);
        all_idle_.wait(lock, [&] { return unfinished_ == 0; });
    }

    void run(std::function<void()> work) override {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(work));
        if (++unfinished_ > threads_.size())
            threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
        work_added_.notify_one();
    }

    void wake() override {
        if (wake_) wake_();
    }

private:
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (work_added_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
            std::function<void()> work = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            work();
            work = nullptr;
            lock.lock();
            if (--unfinished_ == 0) all_idle_.notify_all();
        }
    }

    const std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any work_added_;
    std::condition_variable all_idle_;
    std::deque<std::function<void()>> waiting_;
    std::size_t unfinished_ = 0;
    std::vector<std::jthread> threads_;  // Last, so that they are joined first.
};

}  // namespace

std::unique_ptr<Workers> background_workers(std::function<void()> wake) {
    return std::make_unique<ThreadWorkers>(std::move(wake));
}

}  // namespace engine
