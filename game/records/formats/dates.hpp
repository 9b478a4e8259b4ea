// When a game was played, as replays say it. A date that is missing or makes no sense is empty, not an error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/system/clock.hpp"
#include "rules/recording.hpp"

namespace mines::formats {

using Date = std::optional<engine::Timestamp>;

struct WallTime {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int ms = 0;
};

Date date_from_unix(std::chrono::microseconds since_1970);
// In the player's time zone, since the file does not name its own.
Date date_from_local(const WallTime& time);
// Arbiter's local "28.11.2021.12:52:24:7707".
Date date_from_arbiter(std::string_view text);
// "2021-11-28 12:52:24", which is local, or as utc_text() writes it.
Date date_from_iso(std::string_view text);

// For the formats that date a game's start.
Date end_of(const Recording& recording, Date start);

// "2021-11-28T12:52:24.707Z"
std::string utc_text(engine::Timestamp time);

}  // namespace mines::formats
