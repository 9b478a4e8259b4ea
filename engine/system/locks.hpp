// Locks between the programs that share a folder. They end with their owner, even if it is killed, and need
// no file, so they work on a full or read-only disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace engine {

// Held until it is destroyed.
class Lock {
public:
    virtual ~Lock() = default;
};

// One of the folder's numbered slots. Null if another lock holds it, or the folder is missing. Never waits.
std::unique_ptr<Lock> try_lock_slot(const std::filesystem::path& folder, std::int64_t slot);

enum class Sharing : std::uint8_t { Shared, Exclusive };

// The folder itself, which has no bearing on its slots. Waits its turn. Null where it cannot be locked.
std::unique_ptr<Lock> lock_folder(const std::filesystem::path& folder, Sharing sharing);

}  // namespace engine
