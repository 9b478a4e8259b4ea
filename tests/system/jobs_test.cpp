#include "engine/system/jobs.hpp"

#include <catch_adapter.hpp>
#include <future>

using engine::Job;

TEST_CASE("a job gives its result once, or what it threw") {
    engine::InlineWorkers workers;
    Job<int> job;
    job.start(workers, [](const std::stop_token&, std::atomic<float>&) { return 7; });
    CHECK(job.take() == 7);
    CHECK_FALSE(job.take());
    job.start(workers,
              [](const std::stop_token&, std::atomic<float>&) -> int { throw std::range_error(""); });
    CHECK_THROWS_AS(job.take(), std::range_error);
    CHECK_FALSE(job.is_running());
}

TEST_CASE("neither a job's end nor other work waits for a busy worker", "[threads]") {
    std::promise<void> release;
    std::promise<void> woken;
    bool was_told_to_stop = false;
    {
        const auto workers = engine::background_workers([&] { woken.set_value(); });
        Job<int>().start(*workers, [&](const std::stop_token& stop, std::atomic<float>&) {
            release.get_future().wait();
            was_told_to_stop = stop.stop_requested();
            return 1;
        });
        Job<int> quick;
        quick.start(*workers, [](const std::stop_token&, std::atomic<float>&) { return 2; });
        woken.get_future().wait();
        CHECK(quick.take() == 2);
        release.set_value();
    }
    CHECK(was_told_to_stop);
}
