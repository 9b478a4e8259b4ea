#include "history/batches.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace mines::history {
namespace {

// The caller works too, and waits only for batches that are under way. A helper that starts late finds none
// left, and so never touches what the caller owned.
class Batches {
public:
    Batches(std::size_t count, const PrepareBatch& prepare, const Effort& effort)
        : count_(count), prepare_(prepare), effort_(effort) {}

    void work() {
        std::unique_lock lock(mutex_);
        while (begun_ < count_ && !failure_ && !effort_.stop.stop_requested()) {
            const std::size_t batch = begun_++;
            std::function<void()> store;
            attempt(lock, [&] { store = prepare_(batch); });
            changed_.wait(lock, [&] { return ended_ == batch; });
            if (!failure_) {
                attempt(lock, [&] {
                    std::exchange(store, nullptr)();
                    effort_.report(static_cast<double>(batch + 1) / static_cast<double>(count_));
                });
            }
            ++ended_;
            changed_.notify_all();
        }
    }

    void finish() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return ended_ == begun_; });
        // A late helper then finds no work, and is not left to destroy the caller's exception.
        begun_ = ended_ = count_;
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    template <class Step>
    void attempt(std::unique_lock<std::mutex>& lock, const Step& step) {
        lock.unlock();
        try {
            step();
            lock.lock();
        } catch (...) {
            lock.lock();
            failure_ = std::current_exception();
        }
    }

    const std::size_t count_;
    const PrepareBatch& prepare_;
    const Effort effort_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t begun_ = 0;
    std::size_t ended_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

void run_batches(std::size_t count, const PrepareBatch& prepare, engine::Workers& workers,
                 const Effort& effort) {
    constexpr std::size_t most_threads = 8;  // Past this, storing cannot keep up.
    const bool takes_turns = effort.pause != nullptr || workers.pause_point() != nullptr;
    const std::size_t threads =
        std::min<std::size_t>({takes_turns ? 1 : std::thread::hardware_concurrency(), most_threads, count});
    const auto batches = std::make_shared<Batches>(count, prepare, effort);
    for (std::size_t helper = 1; helper < threads; ++helper) workers.run([batches] { batches->work(); });
    batches->work();
    batches->finish();
}

}  // namespace mines::history
