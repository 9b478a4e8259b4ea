// The whole history on its way out, in, or into a new database.
#pragma once

#include "app/tasks/task.hpp"

namespace mines::app {

Task export_task(std::shared_ptr<Database> database, const std::filesystem::path& file);
Task backup_task(std::shared_ptr<Database> database, const std::filesystem::path& file);
Task merge_task(std::shared_ptr<Database> database, const std::filesystem::path& file);
Task recovery_task(std::shared_ptr<Database> database);

}  // namespace mines::app
