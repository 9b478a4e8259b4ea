#include "text/dates.hpp"

namespace mines::text {
namespace {

std::string month_name(std::chrono::month month) {
    constexpr std::array names{translatable("January"), translatable("February"), translatable("March"),
                               translatable("April"),   translatable("May"),      translatable("June"),
                               translatable("July"),    translatable("August"),   translatable("September"),
                               translatable("October"), translatable("November"), translatable("December")};
    return tr(names[static_cast<unsigned>(month) - 1]);
}

}  // namespace

std::string date_text(std::chrono::year_month_day date) {
    // TRANSLATORS: A date: the day, the month's name and the year.
    return tr("{0} {1} {2}", static_cast<unsigned>(date.day()), month_name(date.month()),
              static_cast<int>(date.year()));
}

std::string month_text(std::chrono::year_month month) {
    // TRANSLATORS: {0} is the year and {1} the month's name.
    return tr("{1} {0}", static_cast<int>(month.year()), month_name(month.month()));
}

std::string weekday_text(std::chrono::weekday day) {
    constexpr std::array names{translatable("Sun"), translatable("Mon"), translatable("Tue"),
                               translatable("Wed"), translatable("Thu"), translatable("Fri"),
                               translatable("Sat")};
    return tr(names[day.c_encoding()]);
}

}  // namespace mines::text
