#pragma once

#include <mutex>

#include "engine/system/locks.hpp"
#include "records/database/store/unfinished_table.hpp"

namespace mines::store {

// Tells other windows that a slot's game is being played, from take() for as long as this lives. Thread-safe.
class SlotLock {
public:
    SlotLock(std::filesystem::path folder, Slot slot) : folder_(std::move(folder)), slot_(slot) {}

    Slot slot() const { return slot_; }

    // Returns false if another window holds the slot, or the folder does not exist yet.
    bool take() {
        const std::scoped_lock guard(mutex_);
        if (!lock_) lock_ = engine::try_lock_slot(folder_, slot_);
        return lock_ != nullptr;
    }

private:
    const std::filesystem::path folder_;
    const Slot slot_;
    std::mutex mutex_;
    std::unique_ptr<engine::Lock> lock_;
};

}  // namespace mines::store
