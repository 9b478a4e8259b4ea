#include <chrono>

#include "bench/bench.hpp"
#include "support/stored_games.hpp"

namespace mines::bench {
namespace {

using testing::SampleGame;
using testing::WindowDatabase;

// The median time that `step` takes, leaving out what the round does before and after calling `timed(step)`.
template <class Round>
std::string median_step(int rounds, Round round) {
    std::vector<double> seconds;
    for (int index = 0; index < rounds; ++index) {
        round([&](const auto& step) {
            const auto start = std::chrono::steady_clock::now();
            step();
            seconds.push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        });
    }
    std::ranges::sort(seconds);
    return duration_text(seconds[seconds.size() / 2]);
}

std::string time_opening(const std::filesystem::path& folder, int rounds, bool first_run = false) {
    return median_step(rounds, [&](const auto& timed) {
        if (first_run) std::filesystem::remove_all(folder);
        std::optional<WindowDatabase> database;
        timed([&] { keep(database.emplace(folder).resume()); });
    });
}

void time_game_in_progress(const std::string& name, const BoardSpec& spec, int events) {
    const std::filesystem::path folder = scratch_folder() / ("unfinished " + name);
    SampleGame game = testing::started_game(spec);
    Random random(1);
    game.wander(events, random);
    {
        WindowDatabase database(folder);
        database.save(game.live());
        const auto time_saves = [&](bool to_disk) {
            return median_step(50, [&](const auto& timed) {
                database.flush();
                game.wander(60, random);
                timed([&] {
                    database.save(game.live());
                    if (to_disk) database.flush();
                });
            });
        };
        row("Save " + name + ": the caller", time_saves(false), "1 ms");
        row("Save " + name + ": until written", time_saves(true), "500 ms");
    }
    row("Open and resume " + name, time_opening(folder, 9));
}

void time_history(const std::filesystem::path& folder) {
    const Category category = category_of(BoardSpec{});
    std::shared_ptr<const Statistics> statistics;
    const std::string panel = median_step(9, [&](const auto& timed) {
        WindowDatabase database(folder);
        timed([&] {
            database.statistics(category);
            database.categories();
            database.flush();
            statistics = database.statistics(category);
            keep(sorted_history(*statistics, HistoryColumn::Date, true));
        });
    });
    row("Statistics of 100,000 games", panel, "100 ms");
    row("Sort them by 3BV/s",
        time_of([&] { keep(sorted_history(*statistics, HistoryColumn::BbbvPerSecond, true)); }), "50 ms");

    WindowDatabase database(folder);
    const std::filesystem::path backup = scratch_folder() / "backup.db";
    row("Load one's replay", time_of([&] { keep(database.recording_of(statistics->best_times.front())); }));
    row("Export them as CSV", time_of([&] { database.export_csv(scratch_folder() / "history.csv"); }));
    row("Back them up", time_of([&] { database.back_up(backup); }));
    WindowDatabase other(scratch_folder() / "other machine");
    row("Merge them", time_of([&] { keep(other.merge(backup)); }, 0));
}

void time_database() {
    const std::filesystem::path folder = scratch_folder() / "history";
    row("Open, first run", time_opening(folder, 21, true), "2 ms");
    testing::fill_with_games(folder, 1);
    row("Open with 1 game", time_opening(folder, 51), "2 ms");
    testing::fill_with_games(folder, 99'999);
    row("Open with 100,000 games", time_opening(folder, 51), "2 ms");
    time_history(folder);
    time_game_in_progress("Expert", testing::spec_of(levels[3]), 5000);
    time_game_in_progress("2000x2000, 1M events", {{max_side, max_side}, 800'000}, 1'000'000);
}

const Topic database_topic{"database", time_database};

}  // namespace
}  // namespace mines::bench
