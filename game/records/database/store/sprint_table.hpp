#pragma once

#include "records/database/games.hpp"
#include "records/database/store/salvage.hpp"
#include "rules/sprint.hpp"

namespace mines::store {

struct SprintRow {
    SprintRecord record;
    std::int64_t saved_at = 0;
};

// Replaces the record of its pattern, whatever the clock says.
void write_sprint(Connection& connection, const SprintRecord& record, Timestamp now);
// The later record of the two stands.
void merge_sprint(Connection& connection, const SprintRow& row);
Salvaged<std::vector<SprintRow>> salvage_sprints(Connection& connection);

}  // namespace mines::store
