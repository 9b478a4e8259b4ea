// Games, reviews and lessons that take work to set up.
#pragma once

#include "app/tasks/task.hpp"

namespace mines::app {

Task daily_task(std::chrono::year_month_day date);
Task same_board_task(ReplayFile game, std::optional<Ghost> ghost);
Task race_task(ReplayFile game);
Task sprint_task(const SprintRecord& record);
// With a proof, it opens on that, just before the last move.
Task review_task(ReplayFile game, std::optional<Proof> proof);
Task lesson_task(int index);
// Three, on the player's weakest patterns and then on the commonest.
Task puzzles_task(std::chrono::year_month_day date, std::vector<Pattern> weak_patterns);

Task watch_task(std::shared_ptr<Database> database, FinishedGame game, const std::string& own_name);
Task play_again_task(std::shared_ptr<Database> database, const FinishedGame& game);

}  // namespace mines::app
