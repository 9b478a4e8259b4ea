// Where the time of one game or many went, as the speed coach finds it and the player's database keeps it.
#pragma once

#include <bit>
#include <functional>
#include <numeric>
#include <optional>

#include "rules/drill.hpp"

namespace mines {

// What time is spent on. `Reading` is followed by one more part for each further Pattern.
enum class TimePart : std::uint8_t { Guessing, Travel, Flagging, WastedClicks, Reading };

inline constexpr int time_parts =
    static_cast<int>(TimePart::Reading) + static_cast<int>(pattern_names.size());

constexpr TimePart reading(Pattern pattern) {
    return static_cast<TimePart>(static_cast<int>(TimePart::Reading) + static_cast<int>(pattern));
}

// Empty unless the part is reading.
constexpr std::optional<Pattern> pattern_of(TimePart part) {
    if (part < TimePart::Reading) return std::nullopt;
    return static_cast<Pattern>(static_cast<int>(part) - static_cast<int>(TimePart::Reading));
}

// Keywords for JSON, the same in every language.
constexpr std::string_view name_of(TimePart part) {
    constexpr std::array<std::string_view, 4> names{"guessing", "travel", "flagging", "wasted_clicks"};
    return part < TimePart::Reading ? names[static_cast<int>(part)] : name_of(*pattern_of(part));
}

// In the order that a bar shows them: reading first.
inline constexpr std::array<TimePart, time_parts> all_time_parts = [] {
    std::array<TimePart, time_parts> parts{};
    for (int index = 0; index < time_parts; ++index)
        parts[index] = static_cast<TimePart>((index + static_cast<int>(TimePart::Reading)) % time_parts);
    return parts;
}();

template <class Value>
struct ByPart {
    std::array<Value, time_parts> values{};

    constexpr Value& operator[](TimePart part) { return values[static_cast<int>(part)]; }
    constexpr const Value& operator[](TimePart part) const { return values[static_cast<int>(part)]; }
    constexpr Value total() const { return std::accumulate(values.begin(), values.end(), Value{}); }
    bool operator==(const ByPart&) const = default;
};

// Whole numbers only, so that those of many games are the sums of each one's.
struct TimeSums {
    // Raise this when the numbers change in order or meaning: stored sums are then worked out again.
    static constexpr int version = 1;

    std::int64_t games = 0;
    std::int64_t bbbv = 0;
    std::int64_t bbbv_solved = 0;
    std::int64_t chords = 0;
    std::int64_t empty_chords = 0;  // Those that opened nothing.
    std::int64_t misclicks = 0;
    std::int64_t pauses = 0;      // Waits of a second or more between openings,
    std::int64_t pause_ms = 0;    // whose time is also among the parts.
    ByPart<std::int64_t> ms;      // Adds up to the time played.
    ByPart<std::int64_t> clicks;  // Those that each part was spent on. A flag is both read and placed.

    bool operator==(const TimeSums&) const = default;
};

// The same as a plain row, for storing.
// NOLINTNEXTLINE(bugprone-sizeof-expression): bit_cast checks the size.
using TimeNumbers = std::array<std::int64_t, sizeof(TimeSums) / sizeof(std::int64_t)>;

inline TimeNumbers numbers_of(const TimeSums& sums) { return std::bit_cast<TimeNumbers>(sums); }
inline TimeSums sums_from(const TimeNumbers& numbers) { return std::bit_cast<TimeSums>(numbers); }

inline TimeSums& operator+=(TimeSums& sums, const TimeSums& more) {
    TimeNumbers numbers = numbers_of(sums);
    std::ranges::transform(numbers, numbers_of(more), numbers.begin(), std::plus{});
    return sums = sums_from(numbers);
}

// A player's games on one size of board.
struct LevelSums {
    Grid grid;
    int mines = 0;
    TimeSums won;
    TimeSums others;  // Lost or given up.

    bool operator==(const LevelSums&) const = default;
};

}  // namespace mines
