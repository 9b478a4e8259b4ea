#include "records/database/games.hpp"

#include <fmt/format.h>

#include <ctime>

namespace mines {
namespace {

std::tm in_local_zone(Timestamp time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm local{};
    localtime_r(&seconds, &local);
    return local;
}

}  // namespace

std::string text_of(Labels labels) {
    std::string text;
    for (std::size_t label = 0; label < label_names.size(); ++label) {
        if (!labels.has(static_cast<Label>(label))) continue;
        if (!text.empty()) text += ' ';
        text += label_names[label];
    }
    return text;
}

Timestamp timestamp_now() {
    return std::chrono::floor<Timestamp::duration>(std::chrono::system_clock::now());
}

std::chrono::year_month_day local_date_of(Timestamp time) {
    const std::tm local = in_local_zone(time);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string local_text_of(Timestamp time) {
    const std::tm local = in_local_zone(time);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%F %T", &local)};
}

std::string_view FinishedGame::result() const {
    if (is_won()) return "won";
    return score.status == Status::Lost ? "lost" : "abandoned";
}

}  // namespace mines
