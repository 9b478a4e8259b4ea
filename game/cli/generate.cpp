// Boards are made in batches, a few at a time, and printed in order, so memory does not grow with the count.
#include <deque>
#include <future>

#include "cli/commands.hpp"
#include "cli/dealing.hpp"
#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "engine/system/terminal.hpp"
#include "records/formats/writers.hpp"

namespace mines::cli {
namespace {

struct Batch {
    std::string text;
    // Kept beside the boards before it, so that what gets printed does not depend on the batches' size.
    std::exception_ptr failure;
};

Batch make_batch(const GenerateRequest& request, std::int64_t begin, std::int64_t end, const Effort& effort) {
    Batch batch;
    try {
        BoardSpec spec = request.spec;
        for (std::int64_t index = begin; index < end && !effort.cancelled(); ++index) {
            spec.seed = nth_seed(request.spec.seed, index);
            const auto layout = deal_or_offer_fewer(Game(spec), {Action::Open, request.first}, effort);
            if (!layout) break;  // Abandoned.
            batch.text += to_mine(*layout, request.first);
            batch.text += '\n';
        }
    } catch (const Error&) {
        batch.failure = std::current_exception();
    }
    return batch;
}

// Enough to be worth a thread, yet few enough that every thread gets work.
std::int64_t boards_a_batch(const GenerateRequest& request) {
    const int cells_a_batch = request.spec.mode == Mode::NoGuess ? 1 << 15 : 1 << 19;
    const std::int64_t share = request.count / (std::int64_t{4} * request.threads);
    return std::max(std::int64_t{1},
                    std::min<std::int64_t>(share, cells_a_batch / request.spec.grid.cells()));
}

}  // namespace

int run(const GenerateRequest& request) {
    std::optional<ProgressBar> bar;
    if (!engine::terminal_size(engine::Stream::Output))
        bar.emplace(text::tr("Generating"));  // It would be drawn among the boards.
    const Effort whole = bar ? bar->effort() : Effort{};
    std::stop_source abandon;
    const Effort part{.stop = abandon.get_token(), .progress = request.count == 1 ? whole.progress : nullptr};

    const auto launch = request.threads > 1 && request.count > 1 ? std::launch::async : std::launch::deferred;
    const std::int64_t step = boards_a_batch(request);
    std::deque<std::future<Batch>> pending;
    try {
        for (std::int64_t printed = 0, started = 0; printed < request.count; printed += step) {
            for (; started < request.count && std::ssize(pending) < request.threads; started += step) {
                const std::int64_t end = std::min(started + step, request.count);
                pending.push_back(std::async(launch, make_batch, std::cref(request), started, end, part));
            }
            whole.report(static_cast<double>(printed) / static_cast<double>(request.count));
            const Batch batch = pending.front().get();
            pending.pop_front();
            print(batch.text);
            if (batch.failure) std::rethrow_exception(batch.failure);
        }
    } catch (...) {
        abandon.request_stop();  // Or leaving would wait for every pending batch.
        throw;
    }
    return exit_success;
}

}  // namespace mines::cli
