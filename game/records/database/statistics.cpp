#include "records/database/statistics.hpp"

#include <limits>

namespace mines {
namespace store {
namespace {

constexpr Labels known_board = Labels::of({Label::Repeated, Label::Chosen, Label::Daily});

void count_result(Statistics& statistics, const FinishedGame& game) {
    if (game.labels.has_any(known_board)) return;
    if (!game.labels.has(Label::Assisted)) {
        ++statistics.played;
        statistics.won += game.is_won();
    }
    // Otherwise pausing before a risky guess would protect a streak.
    if (!game.is_won()) statistics.current_streak = 0;
    statistics.current_streak += game.can_set_record();
    statistics.best_streak = std::max(statistics.best_streak, statistics.current_streak);
}

void rank_time(std::vector<FinishedGame>& best, const FinishedGame& game) {
    const auto time_of = [](const FinishedGame& other) { return other.score.time; };
    const auto place = std::ranges::upper_bound(best, game.score.time, {}, time_of);
    if (place - best.begin() == best_times_kept) return;
    best.insert(place, game);
    if (best.size() > best_times_kept) best.pop_back();
}

void plot(Trends& trends, int index, const Score& score) {
    trends.games.push_back(index);
    trends.seconds.push_back(std::chrono::duration<float>(score.time).count());
    trends.bbbv_per_second.push_back(static_cast<float>(score.bbbv_per_second().value_or(0)));
    trends.efficiency.push_back(static_cast<float>(score.efficiency().value_or(0)));
}

std::optional<double> figure_in(HistoryColumn column, const FinishedGame& game) {
    switch (column) {
        case HistoryColumn::Date: return static_cast<double>(game.finished_at.time_since_epoch().count());
        case HistoryColumn::Result: return game.is_won() ? 2 : game.score.status == Status::Lost;
        case HistoryColumn::Time: return game.score.time.count();
        case HistoryColumn::Bbbv: return game.score.board.bbbv;
        case HistoryColumn::BbbvPerSecond: return game.score.bbbv_per_second();
        case HistoryColumn::Efficiency: return game.score.efficiency();
        case HistoryColumn::Labels: return game.labels.bits;
    }
    return std::nullopt;
}

}  // namespace
}  // namespace store

std::optional<double> Statistics::win_rate() const {
    if (played == 0) return std::nullopt;
    return static_cast<double>(won) / played;
}

Statistics statistics_of(std::vector<FinishedGame> history) {
    Statistics statistics{std::move(history)};
    for (int index = 0; index < std::ssize(statistics.history); ++index) {
        const FinishedGame& game = statistics.history[index];
        store::count_result(statistics, game);
        if (!game.can_set_record()) continue;
        store::rank_time(statistics.best_times, game);
        store::plot(statistics.trends, index, game.score);
    }
    return statistics;
}

std::vector<int> sorted_history(const Statistics& statistics, HistoryColumn column, bool descending) {
    struct Entry {
        double key;
        int index;
    };
    std::vector<Entry> entries;
    entries.reserve(statistics.history.size());
    for (int index = static_cast<int>(statistics.history.size()) - 1; index >= 0; --index) {
        const std::optional<double> figure = store::figure_in(column, statistics.history[index]);
        const double sign = descending ? -1 : 1;
        entries.push_back({figure ? sign * *figure : std::numeric_limits<double>::infinity(), index});
    }
    std::ranges::stable_sort(entries, {}, &Entry::key);
    std::vector<int> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::index);
    return order;
}

}  // namespace mines
