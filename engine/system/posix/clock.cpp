#include "engine/system/clock.hpp"

#include <ctime>

namespace engine {

std::chrono::local_seconds local_time_of(Timestamp time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm local{};
    localtime_r(&seconds, &local);
    return std::chrono::local_seconds(std::chrono::seconds(seconds + local.tm_gmtoff));
}

}  // namespace engine
