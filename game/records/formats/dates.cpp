#include "records/formats/dates.hpp"

#include <fmt/core.h>

#include "records/formats/text.hpp"

namespace mines::formats {
namespace {

namespace chrono = std::chrono;

// A clock that was never set says 1970 or 1980, before there was a game to play.
constexpr int first_year = 1990;
constexpr int last_year = 2199;

Date date_from_utc(const WallTime& time) {
    if (time.year < first_year || time.year > last_year || time.month > 12 || time.day > 31) return {};
    const auto date = chrono::year(time.year) / time.month / time.day;
    if (!date.ok() || time.hour > 23 || time.minute > 59 || time.second > 59) return {};
    return chrono::sys_days(date) + chrono::hours(time.hour) + chrono::minutes(time.minute) +
           chrono::seconds(time.second) + chrono::milliseconds(time.ms);
}

// Takes the next run of up to four digits and the character after it. Without one, gives a number that no
// part of a date can be.
int take_date_part(std::string_view& text) {
    constexpr int no_part = 10'000;
    const std::size_t size = std::ranges::find_if_not(text, is_digit) - text.begin();
    const auto number = size <= 4 ? whole_number(text.substr(0, size)) : std::nullopt;
    text.remove_prefix(std::min(size + 1, text.size()));
    return static_cast<int>(number.value_or(no_part));
}

WallTime take_wall_time(std::string_view text, bool year_first) {
    WallTime time;
    for (int* const part :
         {&time.year, &time.month, &time.day, &time.hour, &time.minute, &time.second, &time.ms})
        *part = take_date_part(text);
    if (!year_first) std::swap(time.year, time.day);
    time.ms %= 1000;  // Arbiter repeats a digit in front.
    return time;
}

}  // namespace

Date date_from_unix(chrono::microseconds since_1970) {
    const engine::Timestamp time(chrono::floor<chrono::milliseconds>(since_1970));
    const auto new_year = [](int year) { return chrono::sys_days(chrono::year(year) / 1 / 1); };
    return time >= new_year(first_year) && time < new_year(last_year + 1) ? Date(time) : Date();
}

Date date_from_local(const WallTime& time) {
    const Date as_utc = date_from_utc(time);
    if (!as_utc) return {};
    const auto offset_at = [](engine::Timestamp moment) {
        return engine::local_time_of(moment).time_since_epoch() -
               chrono::floor<chrono::seconds>(moment).time_since_epoch();
    };
    // The clocks may change between the first estimate and the answer.
    return *as_utc - offset_at(*as_utc - offset_at(*as_utc));
}

Date date_from_arbiter(std::string_view text) { return date_from_local(take_wall_time(text, false)); }

Date date_from_iso(std::string_view text) {
    const WallTime time = take_wall_time(text, true);
    return text.ends_with('Z') ? date_from_utc(time) : date_from_local(time);
}

Date end_of(const Recording& recording, Date start) {
    return start && !recording.events.empty() ? *start + recording.events.back().at : start;
}

std::string utc_text(engine::Timestamp time) {
    const auto midnight = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date(midnight);
    const chrono::hh_mm_ss clock(time - midnight);
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

}  // namespace mines::formats
