#pragma once

#include "records/database/games.hpp"
#include "records/database/practice.hpp"
#include "records/database/store/salvage.hpp"

namespace mines::store {

struct DrillRow {
    Drill drill;
    int attempts = 0;
    int misses = 0;
    Origin origin;
};

// Returns false if the drill is already there.
bool insert_drill(Connection& connection, const DrillRow& row);
void update_drill(Connection& connection, const Drill& drill, bool right);

Salvaged<std::vector<DrillRow>> salvage_drills(Connection& connection);
// Of the user's own games.
Salvaged<Practice> read_practice(Connection& connection);

}  // namespace mines::store
