// Values that several tables store alike.
#pragma once

#include "records/database/games.hpp"
#include "records/database/store/sqlite.hpp"

namespace mines::store {

// Positive, and too many to collide.
std::int64_t random_id();

// The columns width, height and mines.
BoardSpec read_size(Statement& row);
// Those, mode and first_click.
BoardSpec read_kind(Statement& row);
// Those, grade and seed.
BoardSpec read_spec(Statement& row);
void bind_spec(Statement& statement, const BoardSpec& spec);

Labels read_labels(Statement& row);

}  // namespace mines::store
