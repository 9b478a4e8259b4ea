#include "app/panels/history_browser.hpp"

#include <utility>

#include "app/progress.hpp"

namespace mines::app {

using std::chrono::floor;
using std::chrono::seconds;

void HistoryBrowser::show(Category category) {
    category_ = category;
    statistics_.reset();
}

void HistoryBrowser::sort(SortHistory sorting) {
    sorting_ = sorting;
    order_ =
        statistics_ ? sorted_history(*statistics_, sorting.column, sorting.descending) : std::vector<int>{};
}

void HistoryBrowser::update_statistics() {
    played_ = database_.categories();
    const auto latest = database_.statistics(category_);
    if (std::exchange(statistics_, latest) == latest) return;
    sort(sorting_);
    helped_wins_ = latest ? helped_wins(*latest) : 0;
}

StatisticsView HistoryBrowser::statistics() const {
    return {
        category_, played_ ? *played_ : std::span<const Category>(), statistics_.get(), helped_wins_, order_,
        sorting_};
}

PracticeView HistoryBrowser::practice(Timestamp now) const {
    if (!practice_) return {};
    return {static_cast<int>(practice_->queue.size()),
            static_cast<int>(practice_->due(floor<seconds>(now)).size()), practice_->costs};
}

std::vector<Drill> HistoryBrowser::next_drills(Timestamp now) const {
    constexpr int drills_a_sitting = 8;
    const PracticeView counts = practice(now);
    if (counts.drills == 0) return {};
    const int count = std::min(counts.drills_due > 0 ? counts.drills_due : counts.drills, drills_a_sitting);
    return {practice_->queue.begin(), practice_->queue.begin() + count};
}

std::vector<Pattern> HistoryBrowser::weak_patterns() const {
    std::vector<Pattern> patterns;
    if (!practice_) return patterns;
    for (const PatternCost& cost : practice_->costs) patterns.push_back(cost.pattern);
    return patterns;
}

}  // namespace mines::app
