#pragma once

#include <chrono>

#include "text/language.hpp"

namespace mines::text {

// "4 January 2027".
std::string date_text(std::chrono::year_month_day date);
// "January 2027".
std::string month_text(std::chrono::year_month month);
// For the top of a calendar: "Mon".
std::string weekday_text(std::chrono::weekday day);

}  // namespace mines::text
