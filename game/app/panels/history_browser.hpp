#pragma once

#include "app/view.hpp"
#include "records/database/database.hpp"

namespace mines::app {

// What the statistics and imports panels have read from the database.
class HistoryBrowser {
public:
    explicit HistoryBrowser(Database& database) : database_(database) {}

    void show(Category category);
    // The same, unless it has no games and another has.
    void open_at(Category category);
    void sort(SortHistory sorting);
    void update_statistics();
    void update_imports();
    void filter(HistoryFilter filter);
    void list_refused(std::vector<RefusedFile> files) { refused_ = std::move(files); }

    bool is_reading() const { return statistics_ == nullptr; }
    StatisticsView statistics() const;
    ImportsView imports() const;

private:
    Database& database_;
    Category category_;
    bool wants_games_ = false;
    SortHistory sorting_{HistoryColumn::Date, true};
    std::shared_ptr<const std::vector<Category>> played_;
    std::shared_ptr<const Statistics> statistics_;
    int helped_wins_ = 0;
    std::vector<int> order_;
    HistoryFilter filter_;
    std::shared_ptr<const std::vector<PlayerName>> players_;
    std::shared_ptr<const std::vector<Import>> imports_;
    std::vector<RefusedFile> refused_;
};

}  // namespace mines::app
