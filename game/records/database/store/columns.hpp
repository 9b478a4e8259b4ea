// Values that several tables store alike.
#pragma once

#include "records/database/games.hpp"
#include "records/database/store/sqlite.hpp"
#include "rules/drill.hpp"

namespace mines::store {

// Positive, and too many to collide.
std::int64_t random_id();

// The columns width, height and mines.
BoardSpec read_size(Statement& row);
// Those and mode.
BoardSpec read_board(Statement& row);
// The columns first_click, grade and seed, which follow those.
BoardSpec read_spec(Statement& row, const BoardSpec& board);
void bind_spec(Statement& statement, const BoardSpec& spec);

FirstClick read_first_click(Statement& row);
Labels read_labels(Statement& row);
Pattern read_pattern(Statement& row);
// The columns streak and due.
Schedule read_schedule(Statement& row);

// The columns import_id and player, or what stands for them in a version 1 file.
std::string_view origin_columns(Connection& connection);
Origin read_origin(Statement& row);
// Fit to show, whatever a file from elsewhere holds.
std::string read_name(Statement& row);

}  // namespace mines::store
