// Boards and games on their way in and out: files and codes.
#pragma once

#include "app/tasks/task.hpp"

namespace mines::app {

// As messages name it.
std::string name_in(const std::filesystem::path& file);

Task open_file_task(const std::filesystem::path& file);

Task open_text_task(std::string text);
Task save_game_task(const std::filesystem::path& file, ReplayFile game);
Task save_position_task(const std::filesystem::path& file, Position position);
Task copy_position_task(Position position);
// Copies a link, unless `link_start` is empty.
Task copy_code_task(ReplayFile game, std::string link_start);
// Where the platform has downloads, the file that the task writes becomes one.
Task downloaded(Task task, const std::filesystem::path& file, const engine::Platform& platform);

}  // namespace mines::app
