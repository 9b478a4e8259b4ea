// Games, reviews and lessons that take work to set up.
#pragma once

#include "app/tasks/task.hpp"

namespace mines::app {

Task daily_task(std::chrono::year_month_day date);
Task same_board_task(ReplayFile game);
Task review_task(ReplayFile game);
Task lesson_task(int index);

Task watch_task(std::shared_ptr<Database> database, const FinishedGame& game);
Task play_again_task(std::shared_ptr<Database> database, const FinishedGame& game);

}  // namespace mines::app
