#pragma once

#include "app/progress.hpp"
#include "app/view.hpp"
#include "records/database/database.hpp"

namespace mines::app {

// The daily boards: which are done, the streak, and a result to pass on.
class DailyCalendar {
public:
    explicit DailyCalendar(Database& database) : database_(database) {}

    void update(Date today);
    // Of the nearest day that has a board.
    void select(Date date);
    Date selected() const { return selected_; }

    DailyView view() const;
    // It says nothing about the board. Empty if that day has not been played.
    std::string result_to_share(Date date) const;

private:
    std::string result_line(Date date) const;

    Database& database_;
    Date today_ = first_daily;
    Date selected_ = first_daily;
    std::shared_ptr<const Statistics> statistics_;
    DailyResults results_;
};

}  // namespace mines::app
