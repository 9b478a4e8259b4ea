#include "app/panels/history_browser.hpp"

#include <utility>

#include "app/progress.hpp"

namespace mines::app {

namespace {

template <class Row>
std::span<const Row> rows_of(const std::shared_ptr<const std::vector<Row>>& answer) {
    return answer ? *answer : std::span<const Row>();
}

}  // namespace

void HistoryBrowser::show(Category category) {
    category_ = category;
    wants_games_ = false;
    statistics_.reset();
}

void HistoryBrowser::open_at(Category category) {
    show(category);
    wants_games_ = true;
}

void HistoryBrowser::sort(SortHistory sorting) {
    sorting_ = sorting;
    order_ = statistics_ ? sorted_history(*statistics_, sorting.column, sorting.descending, filter_)
                         : std::vector<int>{};
}

void HistoryBrowser::update_statistics() {
    played_ = database_.categories();
    players_ = database_.players();
    if (wants_games_ && played_ && !played_->empty() && !std::ranges::contains(*played_, category_))
        open_at(played_->back());
    if (filter_.player && players_ && !std::ranges::contains(*players_, *filter_.player, &PlayerName::name)) {
        filter_.player.reset();  // Their games have been taken back.
        sort(sorting_);
    }
    const auto latest = database_.statistics(category_);
    if (std::exchange(statistics_, latest) == latest) return;
    sort(sorting_);
    helped_wins_ = latest ? helped_wins(*latest) : 0;
}

void HistoryBrowser::filter(HistoryFilter filter) {
    filter_ = std::move(filter);
    sort(sorting_);
}

void HistoryBrowser::update_imports() {
    players_ = database_.players();
    imports_ = database_.imports();
}

StatisticsView HistoryBrowser::statistics() const {
    return {category_, rows_of(played_), statistics_.get(), helped_wins_,
            order_,    sorting_,         filter_,           rows_of(players_)};
}

ImportsView HistoryBrowser::imports() const { return {rows_of(players_), rows_of(imports_), refused_}; }

}  // namespace mines::app
