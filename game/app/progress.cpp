#include "app/progress.hpp"

#include "app/labelling.hpp"
#include "solver/boards/daily.hpp"

namespace mines::app {

using std::chrono::days;
using std::chrono::sys_days;

const Level* level_earned(const BoardSpec& spec, const Statistics& statistics,
                          std::span<const Category> played) {
    constexpr int games_judged = 5;
    constexpr int wins_needed = 3;
    // Starter and Beginner both lead to Intermediate.
    constexpr std::array<std::pair<int, int>, 4> steps{{{0, 2}, {1, 2}, {2, 3}, {3, 4}}};
    const auto step = std::ranges::find(
        steps, level_of(spec.grid, spec.mines),
        [](const std::pair<int, int>& levels_of_step) { return &levels[levels_of_step.first]; });
    if (step == steps.end()) return nullptr;
    const Level& next = levels[step->second];
    for (const Category& category : played) {
        if (level_of({category.width, category.height}, category.mines) == &next) return nullptr;
    }
    int games = 0;
    int wins = 0;
    for (auto game = statistics.history.rbegin(); game != statistics.history.rend() && games < games_judged;
         ++game) {
        if (is_known_board(game->labels) || !game->is_users) continue;
        ++games;
        wins += game->is_won() && !game->labels.has(Label::Assisted);
    }
    return wins >= wins_needed ? &next : nullptr;
}

int helped_wins(const Statistics& statistics) {
    return static_cast<int>(std::ranges::count_if(statistics.history, [](const FinishedGame& game) {
        return game.is_won() && game.is_users && game.labels.has(Label::Assisted);
    }));
}

std::optional<Date> daily_date_of(const BoardSpec& spec, Date played_on) {
    // A day later, for a player who has since travelled west.
    for (sys_days day = sys_days(played_on) + days(1); day >= sys_days(first_daily); day -= days(1)) {
        if (daily_board(day).spec.seed == spec.seed) return day;
    }
    return std::nullopt;
}

DailyResults daily_results(const Statistics& statistics) {
    DailyResults results;
    for (const FinishedGame& game : statistics.history) {
        if (!game.labels.has(Label::Daily)) continue;
        const std::optional<Date> date = daily_date_of(game.spec, local_date_of(game.finished_at));
        if (!date) continue;
        DailyResult& result = results[*date];
        if (result.game.is_won()) continue;
        if (++result.tries == 1 || game.is_won() ||
            game.score.board.bbbv_solved > result.game.score.board.bbbv_solved)
            result.game = game;
    }
    return results;
}

int daily_streak(const DailyResults& results, Date today) {
    const auto was_cleared_on = [&](Date date) {
        const auto found = results.find(date);
        return found != results.end() && found->second.game.is_won() &&
               local_date_of(found->second.game.finished_at) <= date;
    };
    int streak = was_cleared_on(today);
    for (sys_days day = sys_days(today) - days(1); was_cleared_on(day); day -= days(1)) ++streak;
    return streak;
}

}  // namespace mines::app
