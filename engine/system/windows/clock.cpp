#include "engine/system/clock.hpp"

#include <bit>

#include "engine/system/windows/win32.hpp"

namespace engine {

std::chrono::local_seconds local_time_of(Timestamp time) {
    using namespace std::chrono;
    using Ticks = duration<std::int64_t, std::ratio<1, 10'000'000>>;  // What a FILETIME counts, from 1601.
    const sys_seconds whole = floor<seconds>(time);
    const auto ticks = std::bit_cast<FILETIME>(Ticks(whole - sys_days(1601y / 1 / 1)).count());
    SYSTEMTIME universal{};
    SYSTEMTIME local{};
    if (!FileTimeToSystemTime(&ticks, &universal) ||
        !SystemTimeToTzSpecificLocalTime(nullptr, &universal, &local))
        return local_seconds(whole.time_since_epoch());
    return local_days(year(local.wYear) / local.wMonth / local.wDay) + hours(local.wHour) +
           minutes(local.wMinute) + seconds(local.wSecond);
}

}  // namespace engine
