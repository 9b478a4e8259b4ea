#include "history/analysis.hpp"

#include "history/batches.hpp"
#include "solver/coach/drills.hpp"

namespace mines {
namespace history {
namespace {

constexpr std::size_t games_per_batch = 64;

GameAnalysis analysis_of(const Database& database, const PendingGame& pending, const Effort& effort) {
    const std::optional<Recording> recording = database.find_recording(pending.game);
    if (!recording) return {pending};
    const TimeBudget budget = time_budget(*recording, effort);
    if (!pending.needs_drills) return {pending, budget.sums};
    return {pending, budget.sums,
            drills_without_misclicks(*recording, pending.game.spec.mode, budget, effort)};
}

}  // namespace
}  // namespace history

int analyse_pending(Database& database, engine::Workers& workers, const Effort& effort) {
    using history::games_per_batch;
    const std::vector<PendingGame> games = database.pending_games();
    int analysed = 0;
    const auto prepare = [&](std::size_t batch) {
        std::vector<GameAnalysis> analyses;
        const std::size_t end = std::min(games.size(), (batch + 1) * games_per_batch);
        for (std::size_t index = batch * games_per_batch; index < end; ++index) {
            GameAnalysis analysis = history::analysis_of(database, games[index], effort.unwatched());
            if (effort.cancelled()) break;  // It may be of only part of the game.
            analyses.push_back(std::move(analysis));
        }
        return [&, analyses = std::move(analyses)] {
            if (!analyses.empty()) database.add_analyses(analyses);
            analysed += static_cast<int>(analyses.size());
        };
    };
    history::run_batches((games.size() + games_per_batch - 1) / games_per_batch, prepare, workers, effort);
    return analysed;
}

std::vector<Drill> drills_without_misclicks(const Recording& recording, Mode mode, const TimeBudget& budget,
                                            const Effort& effort) {
    Review graded = review(recording, effort, mode);
    std::erase_if(graded.moves, [&](const GradedMove& move) { return budget.is_misclick(move.event); });
    return drills_from(recording, {std::move(graded.moves)}, effort);
}

}  // namespace mines
