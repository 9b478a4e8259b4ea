#pragma once

#include <deque>

#include "app/tasks/task.hpp"

namespace mines::app {

// Runs tasks on a worker, one at a time and in order, so that none is dropped and no failure goes unreported.
class TaskQueue {
public:
    explicit TaskQueue(const Services& services) : job_(services) {}

    void add(Task task);
    // Unless one that does the same is there already, as after a double click.
    void add_once(Task task);
    // Of the task under way, once it has ended.
    std::optional<Outcome> take_outcome();
    // Stops the task whose progress is on show. Returns whether there was one.
    bool cancel();

    bool is_busy() const { return !tasks_.empty(); }
    // Once a task is slow.
    std::optional<Banner> banner() const;

private:
    void start_first();
    void drop_first();

    std::deque<std::shared_ptr<const Task>> tasks_;
    SolverJob<Outcome> job_;
};

}  // namespace mines::app
