#pragma once

#include <functional>
#include <memory>

namespace engine {

// Whoever does slow work while the window goes on.
class Workers {
public:
    virtual ~Workers() = default;
    // `work` must not throw. Safe from any thread, as is wake().
    virtual void run(std::function<void()> work) = 0;
    // Tells the window that a result is waiting.
    virtual void wake() {}

    // Without threads, work must call this every few milliseconds to let the window run. Otherwise null.
    using PausePoint = void (*)();
    virtual PausePoint pause_point() const { return nullptr; }
};

// Does the work before run() returns: for tests and commands.
class InlineWorkers : public Workers {
public:
    void run(std::function<void()> work) override { work(); }
};

// No work waits for other work to end. Destroying them waits for all of it, so cancel it first.
std::unique_ptr<Workers> background_workers(std::function<void()> wake = {});

}  // namespace engine
