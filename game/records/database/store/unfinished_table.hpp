// Games in progress. Each window keeps its own in a slot.
#pragma once

#include "records/database/store/salvage.hpp"
#include "records/database/store/snapshot.hpp"

namespace mines::store {

using Slot = std::int64_t;

// Writes only the parts that are newer than what the slot holds.
void write_unfinished(Connection& connection, Slot slot, const Snapshot& snapshot, Timestamp now);
void delete_unfinished(Connection& connection, Slot slot);

// Last saved first.
Salvaged<std::vector<Slot>> read_slots(Connection& connection);

struct Unfinished {
    ResumedGame game;
    Snapshot snapshot;
    Timestamp saved_at;
};

std::optional<Unfinished> read_unfinished(Connection& connection, Slot slot);
void copy_unfinished(Connection& from, Connection& to, Slot slot);

}  // namespace mines::store
