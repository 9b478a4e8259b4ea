#include <limits>
#include <map>

#include "records/database/statistics.hpp"

namespace mines {
namespace store {
namespace {

using PlayerRanks = std::map<std::string_view, int>;

PlayerRanks ranks_of_players(std::span<const FinishedGame> games) {
    PlayerRanks ranks;
    for (const FinishedGame& game : games) ranks.try_emplace(game.origin.player);
    int next = 0;
    for (auto& [name, rank] : ranks) rank = next++;
    return ranks;
}

std::optional<double> figure_in(HistoryColumn column, const FinishedGame& game, const PlayerRanks& players) {
    switch (column) {
        case HistoryColumn::Date: return static_cast<double>(game.finished_at.time_since_epoch().count());
        case HistoryColumn::Result: return game.is_won() ? 2 : game.score.status == Status::Lost;
        case HistoryColumn::Time: return game.score.time.count();
        case HistoryColumn::Bbbv: return game.score.board.bbbv;
        case HistoryColumn::BbbvPerSecond:
            return game.is_instant_restart() ? std::nullopt : game.score.bbbv_per_second();
        case HistoryColumn::Efficiency:
            return game.is_instant_restart() ? std::nullopt : game.score.efficiency();
        case HistoryColumn::Labels: return game.labels.bits;
        case HistoryColumn::Progress: return game.progress();
        case HistoryColumn::Player: return players.at(game.origin.player);
    }
    return std::nullopt;
}

}  // namespace
}  // namespace store

bool HistoryFilter::admits(const FinishedGame& game) const {
    if (result && game.score.status != *result) return false;
    if ((only_no_flag && !game.score.no_flag) || (only_users && !game.is_users)) return false;
    if (player && (!game.labels.has(Label::Imported) || game.origin.player != *player)) return false;
    if ((game.labels.bits & with.bits) != with.bits || game.labels.has_any(without)) return false;
    return shows_instant_restarts || !game.is_instant_restart();
}

std::vector<int> sorted_history(const Statistics& statistics, HistoryColumn column, bool descending,
                                const HistoryFilter& filter) {
    struct Entry {
        double key;
        int index;
    };
    const store::PlayerRanks players =
        column == HistoryColumn::Player ? store::ranks_of_players(statistics.history) : store::PlayerRanks{};
    std::vector<Entry> entries;
    entries.reserve(statistics.history.size());
    for (int index = static_cast<int>(statistics.history.size()) - 1; index >= 0; --index) {
        const FinishedGame& game = statistics.history[index];
        if (!filter.admits(game)) continue;
        const std::optional<double> figure = store::figure_in(column, game, players);
        const double sign = descending ? -1 : 1;
        entries.push_back({figure ? sign * *figure : std::numeric_limits<double>::infinity(), index});
    }
    if (!std::ranges::is_sorted(entries, {}, &Entry::key)) std::ranges::stable_sort(entries, {}, &Entry::key);
    std::vector<int> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::index);
    return order;
}

}  // namespace mines
