#include "records/database/games.hpp"

#include <fmt/compile.h>

namespace mines {

std::string text_of(Labels labels) {
    std::string text;
    for (std::size_t label = 0; label < label_names.size(); ++label) {
        if (!labels.has(static_cast<Label>(label))) continue;
        if (!text.empty()) text += ' ';
        text += label_names[label];
    }
    return text;
}

std::chrono::year_month_day local_date_of(Timestamp time) {
    return std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(engine::local_time_of(time)));
}

std::string local_text_of(Timestamp time) {
    const std::chrono::local_seconds local = engine::local_time_of(time);
    const auto midnight = std::chrono::floor<std::chrono::days>(local);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(local - midnight);
    return fmt::format(FMT_COMPILE("{}-{:02}-{:02} {:02}:{:02}:{:02}"), static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

bool FinishedGame::is_instant_restart() const {
    return !is_won() && (score.time < std::chrono::seconds(1) || score.clicks.total() == 1);
}

double FinishedGame::progress() const {
    return 1.0 * score.board.bbbv_solved / std::max(score.board.bbbv, 1);
}

std::string_view FinishedGame::result() const {
    if (is_won()) return "won";
    return score.status == Status::Lost ? "lost" : "abandoned";
}

}  // namespace mines
