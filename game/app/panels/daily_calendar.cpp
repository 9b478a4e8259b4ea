#include "app/panels/daily_calendar.hpp"

#include <utility>

#include "solver/boards/daily.hpp"
#include "text/dates.hpp"
#include "text/figures.hpp"

namespace mines::app {

using text::tr;

void DailyCalendar::update(Date today) {
    if (std::exchange(today_, today) != today) selected_ = today;
    const auto latest = database_.statistics(category_of(daily_board(today).spec));
    if (std::exchange(statistics_, latest) != latest && latest) results_ = daily_results(*latest);
}

void DailyCalendar::select(Date date) { selected_ = std::clamp(date, std::min(first_daily, today_), today_); }

std::string DailyCalendar::result_line(Date date) const {
    const auto found = results_.find(date);
    if (found == results_.end()) return "";
    const auto& [game, tries] = found->second;
    if (!game.is_won())
        return text::dotted({tr("Not cleared yet"), text::tr_plural("{0} try", "{0} tries", tries)});
    return text::dotted({tr("Cleared in {0}", text::time_text(game.score.time)),
                         tries == 1 ? tr("first try") : tr("try {0}", tries),
                         game.labels.has(Label::Assisted) ? tr("with help") : tr("no help")});
}

std::string DailyCalendar::result_to_share(Date date) const {
    const std::string result = result_line(date);
    if (result.empty()) return "";
    const int streak = date == today_ ? daily_streak(results_, today_) : 0;
    return tr("Minesweeper daily board, {0}", text::date_text(date)) + "\n" +
           text::dotted(
               {result, streak > 1 ? text::tr_plural("{0} day in a row", "{0} days in a row", streak) : ""});
}

DailyView DailyCalendar::view() const {
    using namespace std::chrono;
    DailyView view{.today = today_,
                   .selected = selected_,
                   .streak = daily_streak(results_, today_),
                   .result = result_line(selected_)};
    const year_month month = selected_.year() / selected_.month();
    view.has_earlier_month = month > first_daily.year() / first_daily.month();
    for (sys_days day = month / 1; day <= sys_days(month / last); day += days(1)) {
        using enum DailyView::State;
        const auto found = results_.find(day);
        view.days.push_back(Date(day) > today_            ? ToCome
                            : found == results_.end()     ? Unplayed
                            : found->second.game.is_won() ? Cleared
                                                          : Tried);
    }
    return view;
}

}  // namespace mines::app
