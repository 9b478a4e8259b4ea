#pragma once

#include <chrono>
#include <cstdint>

namespace engine {

// When input happened: milliseconds that wrap, on a clock that nobody can set.
using Stamp = std::uint32_t;
using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

class Clock {
public:
    virtual ~Clock() = default;
    virtual Stamp stamp() const = 0;
    virtual Timestamp date_and_time() const {
        return std::chrono::floor<Timestamp::duration>(std::chrono::system_clock::now());
    }
};

// In the player's time zone.
std::chrono::local_seconds local_time_of(Timestamp time);

}  // namespace engine
