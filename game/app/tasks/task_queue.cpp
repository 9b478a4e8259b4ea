#include "app/tasks/task_queue.hpp"

#include "rules/error.hpp"
#include "text/language.hpp"

namespace mines::app {

Outcome outcome_of(const Task& task, const Effort& effort) {
    try {
        return task.work(effort);
    } catch (const Error& error) {
        return {.notice = Notice{Banner::Tone::Bad, task.failure, {error.message()}}};
    } catch (const std::bad_alloc&) {
        return {.notice = Notice{Banner::Tone::Bad, task.failure, {Message("there is not enough memory")}}};
    } catch (const std::exception& error) {
        return {.notice =
                    Notice{Banner::Tone::Bad, task.failure, {Message("the system says: {0}", error.what())}}};
    }
}

void TaskQueue::add(Task task) {
    tasks_.push_back(std::make_shared<const Task>(std::move(task)));
    if (tasks_.size() == 1) start_first();
}

void TaskQueue::add_once(Task task) {
    const auto is_same = [&](const auto& other) { return other->doing.english() == task.doing.english(); };
    if (std::ranges::none_of(tasks_, is_same)) add(std::move(task));
}

void TaskQueue::start_first() {
    job_.start_on_records(
        [task = tasks_.front()](const Effort& effort) { return outcome_of(*task, effort); });
}

void TaskQueue::drop_first() {
    job_.cancel();
    tasks_.pop_front();
    if (!tasks_.empty()) start_first();
}

std::optional<Outcome> TaskQueue::take_outcome() {
    std::optional<Outcome> outcome = job_.take();
    if (outcome) drop_first();
    return outcome;
}

bool TaskQueue::cancel() {
    if (!job_.is_slow()) return false;
    if (tasks_.front()->cancelling == Task::Cancelling::Drops)
        drop_first();
    else if (tasks_.front()->cancelling == Task::Cancelling::Reports)
        job_.ask_to_stop();
    return true;
}

std::optional<Banner> TaskQueue::banner() const {
    if (!job_.is_slow()) return std::nullopt;
    Banner banner{.tone = Banner::Tone::Plain,
                  .headline = text::tr(tasks_.front()->doing),
                  .progress = job_.progress()};
    if (tasks_.size() > 1)
        banner.detail =
            text::tr_plural("{0} more task is waiting", "{0} more tasks are waiting", std::ssize(tasks_) - 1);
    if (tasks_.front()->cancelling != Task::Cancelling::Impossible)
        banner.choices = {{text::tr("Cancel"), Command::Back}};
    return banner;
}

}  // namespace mines::app
