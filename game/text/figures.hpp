// How numbers and times read.
#pragma once

#include "rules/score.hpp"
#include "text/language.hpp"

namespace mines::text {

inline constexpr std::string_view no_figure = "–";

// "25%". Only 0 and 1 themselves read as 0% and 100%: beside them it is "<1%" and ">99%".
std::string percent_text(std::optional<double> fraction);
// Whole seconds, as the clock runs: "0:07", "1:02:03".
std::string clock_text(Millis time);
// "7.250 s".
std::string time_text(Millis time, int decimals = 3);
std::string rate_text(std::optional<double> rate);
// Side by side on one line, less those that are empty.
std::string dotted(std::initializer_list<std::string_view> parts);

}  // namespace mines::text
