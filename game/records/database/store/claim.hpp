#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>

namespace mines::store {

// Tells other windows that a slot is in use, for exactly as long as this one lives: it locks the byte of the
// data folder at that offset. That needs no file, so it works on a full or read-only disk. Thread-safe.
class Claim {
public:
    explicit Claim(std::filesystem::path folder) : folder_(std::move(folder)) {}
    ~Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

    // Returns false if another window holds the slot.
    bool take(std::int64_t slot);

private:
    std::filesystem::path folder_;
    std::mutex mutex_;
    int descriptor_ = -1;
    std::int64_t held_ = -1;
};

}  // namespace mines::store
