// Values that several tables store alike.
#pragma once

#include "records/database/games.hpp"
#include "records/database/store/sqlite.hpp"

namespace mines::store {

// Positive, and too many to collide.
std::int64_t random_id();

// The columns width, height and mines.
BoardSpec read_size(Statement& row);
// Those and mode.
Category read_category(Statement& row);
// The columns first_click, grade and seed, which follow a category.
BoardSpec read_spec(Statement& row, const Category& category);
// All seven.
void bind_spec(Statement& statement, const BoardSpec& spec);

Labels read_labels(Statement& row);

}  // namespace mines::store
