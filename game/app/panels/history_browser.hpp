#pragma once

#include "app/view.hpp"
#include "records/database/database.hpp"

namespace mines::app {

// What the statistics and practice panels have read from the database.
class HistoryBrowser {
public:
    explicit HistoryBrowser(Database& database) : database_(database) {}

    void show(Category category);
    void sort(SortHistory sorting);
    void update_statistics();
    void update_practice() { practice_ = database_.practice(); }

    StatisticsView statistics() const;
    PracticeView practice(Timestamp now) const;
    // Those that are due or, if none is, those that will be first.
    std::vector<Drill> next_drills(Timestamp now) const;
    // The worst first.
    std::vector<Pattern> weak_patterns() const;

private:
    Database& database_;
    Category category_;
    SortHistory sorting_{HistoryColumn::Date, true};
    std::shared_ptr<const std::vector<Category>> played_;
    std::shared_ptr<const Statistics> statistics_;
    int helped_wins_ = 0;
    std::vector<int> order_;
    std::shared_ptr<const Practice> practice_;
};

}  // namespace mines::app
