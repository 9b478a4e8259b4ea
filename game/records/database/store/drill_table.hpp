#pragma once

#include "records/database/practice.hpp"
#include "records/database/store/sqlite.hpp"

namespace mines::store {

struct DrillRow {
    StoredDrill drill;
    int attempts = 0;
    int misses = 0;
};

// Returns false if the drill is already there.
bool insert_drill(Connection& connection, const DrillRow& row);
void update_drill(Connection& connection, const StoredDrill& drill, bool right);

// The first to fall due, in that order.
std::vector<DrillRow> read_drills(Connection& connection, int limit = std::numeric_limits<int>::max());
Practice read_practice(Connection& connection);

}  // namespace mines::store
