#include "text/figures.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mines::text {

std::string percent_text(std::optional<double> fraction) {
    if (!fraction) return std::string(no_figure);
    if (*fraction > 0 && *fraction < 0.01) return "<1%";
    if (*fraction < 1 && *fraction > 0.99) return ">99%";
    return std::to_string(std::lround(*fraction * 100)) + '%';
}

std::string clock_text(Millis time) {
    const int seconds = std::max(time.count(), 0) / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string time_text(Millis time, int decimals) {
    // TRANSLATORS: Seconds.
    return tr("{0} s", fmt::format("{:.{}f}", time.count() / 1000.0, decimals));
}

std::string rate_text(std::optional<double> rate) {
    return rate ? fmt::format("{:.2f}", *rate) : std::string(no_figure);
}

std::string dotted(std::initializer_list<std::string_view> parts) {
    std::string line;
    for (const std::string_view part : parts) {
        if (!line.empty() && !part.empty()) line += "  ·  ";
        line += part;
    }
    return line;
}

}  // namespace mines::text
