// Each game's time sums. They can always be worked out again, so a damaged or outdated row is merely pending.
#pragma once

#include "records/database/analyses.hpp"
#include "records/database/store/salvage.hpp"

namespace mines::store {

// Does nothing if the game has been taken back meanwhile.
void write_analysis(Connection& connection, const GameAnalysis& analysis);

Salvaged<PlayedTime> read_played_time(Connection& connection);
std::vector<PendingGame> read_pending(Connection& connection);

}  // namespace mines::store
