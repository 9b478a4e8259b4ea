// Other programs' replays on their way into the history, and out again.
#pragma once

#include "app/tasks/task.hpp"

namespace mines::app {

Task import_task(std::shared_ptr<Database> database, std::vector<std::filesystem::path> paths,
                 engine::Workers& workers);
Task take_back_task(std::shared_ptr<Database> database, ImportId id);

}  // namespace mines::app
