#include <fmt/format.h>

#include <chrono>

#include "bench/bench.hpp"
#include "history/analysis.hpp"
#include "history/importer.hpp"
#include "records/formats/files.hpp"
#include "support/sample_players.hpp"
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

std::string rate_text(int games, const Timing& timing) {
    return fmt::format("{:.0f} a second, {:.0f} a CPU-second", games / timing.median, games / timing.cpu);
}

void time_import(const std::string& name, const std::filesystem::path& replays) {
    const auto workers = engine::background_workers();
    WindowDatabase database(scratch_folder() / ("import of " + name));
    ImportResult result;
    const auto import_all = [&] { result = import_replays(database, std::span(&replays, 1), *workers); };
    const Timing first = time_of(import_all, 0);
    const ImportResult added = result;
    row("Import " + name, rate_text(added.added, first), "2,000 a second");
    row("Import them again", rate_text(added.added, time_of(import_all, 0)));
    row("Analyse them", rate_text(added.added, time_of([&] { analyse_pending(database, *workers); }, 0)),
        "500 a CPU-second");
    row("Take them back", time_of([&] { database.take_back(added.id); }, 0));
}

void time_imports() {
    const std::filesystem::path replays = scratch_folder() / "replays";
    std::filesystem::create_directories(replays);
    for (int index = 0; index < 2000; ++index) {
        const SampleGame game = testing::played_game(testing::spec_of(levels[3], index), true, 20);
        save_game(replays / fmt::format("{}.evf", index), {game.recording()});
    }
    time_import("2,000 Expert EVF replays", replays);
    if (const auto samples = samples_folder()) {
        const std::filesystem::path players = scratch_folder() / "players to import";
        std::filesystem::create_directories(players);
        testing::unpack_players(*samples, players);
        time_import("the sample players", players);
    }
}

void time_report() {
    const std::filesystem::path folder = scratch_folder() / "report";
    testing::fill_with_games(folder, 20'000, levels[3]);
    {
        WindowDatabase database(folder);
        analyse_pending(database, *engine::background_workers());
    }
    const auto open_report = [&] {
        WindowDatabase database(folder);
        database.time_sums();
        database.flush();
        keep(reports_on(database.time_sums()->levels));
    };
    row("Open, and report on 20,000 games", time_of(open_report), "100 ms");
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
const Topic import_topic{"import", [] {
                             time_imports();
                             time_report();
                         }};

}  // namespace
}  // namespace mines::bench
