// A page from a plain host has no threads, so jobs take turns with the window: the browser suspends one at a
// pause point (JavaScript Promise Integration). Where it cannot, each job runs to its end.
#include "engine/system/workers.hpp"

#include <emscripten.h>
#include <emscripten/stack.h>

#include <exception>
#include <limits>
#include <utility>

#include "engine/system/web/browser.hpp"
#include "engine/system/web/page.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten's, though no header declares it.
extern "C" void _emscripten_stack_restore(std::uintptr_t pointer);

namespace engine {
namespace {

constexpr double turn_ms = 6;
constexpr double never = std::numeric_limits<double>::infinity();
// The browser switches only its own stack. Variables whose address is taken live on a second, in our memory.
constexpr std::size_t job_stack_bytes = 1U << 20U;

double turn_ends_at = never;  // While a job runs.
std::uintptr_t window_stack = 0;
void* running_job = nullptr;

[[gnu::noinline]] bool is_turn_over() {
    // The exceptions under way are one list for all stacks.
    return emscripten_get_now() >= turn_ends_at && std::uncaught_exceptions() == 0 &&
           !std::current_exception();
}

// These two are inlined, and their callers keep nothing on the stack, so that no return undoes the switch.
[[gnu::always_inline]] inline void begin_turn(void* job, std::uintptr_t job_stack) {
    running_job = job;
    window_stack = emscripten_stack_get_current();
    _emscripten_stack_restore(job_stack);
    turn_ends_at = emscripten_get_now() + turn_ms;
}

[[gnu::always_inline]] inline void end_turn() {
    _emscripten_stack_restore(window_stack);
    turn_ends_at = never;
}

void pause_job(bool may_share_data) {
    if (!is_turn_over()) return;
    const std::uintptr_t job_stack = emscripten_stack_get_current();
    void* const job = running_job;
    end_turn();
    page_suspend_job(job, may_share_data);
    begin_turn(job, job_stack);
}

[[gnu::noinline]] void do_and_delete(std::function<void()>* work) {
    (*work)();
    delete work;
}

class PageWorkers : public Workers {
public:
    PageWorkers(void (*start)(void*), std::function<void()> wake) : start_(start), wake_(std::move(wake)) {}

    void run(std::function<void()> work) override { start_(new std::function<void()>(std::move(work))); }
    void wake() override {
        if (wake_) wake_();
    }
    PausePoint pause_point() const override {
        return page_can_suspend() ? +[] { pause_job(true); } : nullptr;
    }

private:
    void (*start_)(void*);
    std::function<void()> wake_;
};

}  // namespace

PAGE_CALLS void game_run_job(std::function<void()>* work) {
    char* const stack = static_cast<char*>(std::aligned_alloc(16, job_stack_bytes));
    if (stack == nullptr) std::abort();
    begin_turn(work, reinterpret_cast<std::uintptr_t>(stack + job_stack_bytes));
    do_and_delete(work);
    end_turn();
    std::free(stack);
}

Workers::PausePoint pause_point_keeping_data() {
    return page_can_suspend() ? +[] { pause_job(false); } : nullptr;
}

std::unique_ptr<Workers> background_workers(std::function<void()> wake) {
    return std::make_unique<PageWorkers>(page_start_job, std::move(wake));
}

std::unique_ptr<Workers> data_workers(std::function<void()> wake) {
    return std::make_unique<PageWorkers>(page_start_writing_job, std::move(wake));
}

}  // namespace engine
