#include "records/database/statistics.hpp"

namespace mines {
namespace store {
namespace {

constexpr Labels known_or_imported =
    Labels::of({Label::Repeated, Label::Chosen, Label::Daily, Label::Imported});

void count_result(Statistics& statistics, const FinishedGame& game) {
    if (game.labels.has_any(known_or_imported)) return;
    if (!game.labels.has(Label::Assisted)) {
        ++statistics.played;
        statistics.won += game.is_won();
    }
    // Otherwise pausing before a risky guess would protect a streak.
    if (!game.is_won()) statistics.current_streak = 0;
    statistics.current_streak += game.can_set_record();
    statistics.best_streak = std::max(statistics.best_streak, statistics.current_streak);
}

// The lower the cost, the better.
template <class Cost>
void rank(std::vector<FinishedGame>& best, const FinishedGame& game, Cost cost_of) {
    const auto cost = [&](const FinishedGame& other) { return cost_of(other.score); };
    if (best.size() == best_times_kept && cost(game) >= cost(best.back())) return;
    best.insert(std::ranges::upper_bound(best, cost(game), {}, cost), game);
    if (best.size() > best_times_kept) best.pop_back();
}

void rank_win(Statistics& statistics, const FinishedGame& game) {
    const auto time = [](const Score& score) { return score.time; };
    rank(statistics.best_times, game, time);
    if (game.score.no_flag) rank(statistics.best_no_flag_times, game, time);
    if (game.score.bbbv_per_second())
        rank(statistics.best_bbbv_per_second, game,
             [](const Score& score) { return -score.bbbv_per_second().value_or(0); });
    rank(statistics.best_efficiency, game,
         [](const Score& score) { return -score.efficiency().value_or(0); });
}

void plot(Trends& trends, int index, const Score& score) {
    trends.games.push_back(index);
    trends.seconds.push_back(std::chrono::duration<float>(score.time).count());
    trends.bbbv_per_second.push_back(static_cast<float>(score.bbbv_per_second().value_or(0)));
    trends.efficiency.push_back(static_cast<float>(score.efficiency().value_or(0)));
}

void average(RollingAverage& rolling, std::span<const Millis> times) {
    std::int64_t sum = 0;
    for (int index = 0; index < std::ssize(times); ++index) {
        sum += times[index].count();
        if (index >= rolling.wins) sum -= times[index - rolling.wins].count();
        if (index + 1 < rolling.wins) continue;
        const Millis mean((sum + rolling.wins / 2) / rolling.wins);
        rolling.latest = mean;
        rolling.best = std::min(rolling.best.value_or(mean), mean);
    }
}

TimeDistribution distribution_of(std::vector<Millis> times) {
    if (times.empty()) return {};
    // One game left running over lunch must not squeeze all the others into one bar.
    const auto usual_end = times.begin() + (std::ssize(times) - 1) * 19 / 20;
    std::ranges::nth_element(times, usual_end);
    const Millis fastest = std::ranges::min(times);
    const Millis slowest = std::ranges::max(times);
    const std::int64_t end =
        std::min<std::int64_t>(slowest.count(), std::int64_t{2} * usual_end->count() - fastest.count());
    int step = 100;
    const auto bar_of = [&](std::int64_t ms) { return ms / step - fastest.count() / step; };
    for (int turn = 0; bar_of(end) >= most_time_bars; ++turn) step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    TimeDistribution distribution{fastest / step * step, Millis(step),
                                  std::vector<int>(static_cast<std::size_t>(bar_of(end) + 1)),
                                  bar_of(slowest.count()) > bar_of(end)};
    for (const Millis time : times)
        ++distribution.wins[static_cast<std::size_t>(bar_of(std::min<std::int64_t>(time.count(), end)))];
    return distribution;
}

}  // namespace
}  // namespace store

std::optional<double> Statistics::win_rate() const {
    if (played == 0) return std::nullopt;
    return static_cast<double>(won) / played;
}

Statistics statistics_of(std::vector<FinishedGame> history) {
    Statistics statistics{std::move(history)};
    std::vector<Millis> times;
    for (int index = 0; index < std::ssize(statistics.history); ++index) {
        const FinishedGame& game = statistics.history[index];
        store::count_result(statistics, game);
        if (!game.can_set_record()) continue;
        store::rank_win(statistics, game);
        store::plot(statistics.trends, index, game.score);
        times.push_back(game.score.time);
    }
    for (RollingAverage& rolling : statistics.averages) store::average(rolling, times);
    statistics.distribution = store::distribution_of(std::move(times));
    return statistics;
}

}  // namespace mines
