#include <fmt/core.h>

#include "bench/bench.hpp"
#include "rules/counters.hpp"
#include "support/mouse_player.hpp"
#include "support/sample_players.hpp"

namespace mines {
namespace {

// Goes along the rows, flagging and opening. It knows the mines, so some of its moves are guesses.
Recording swept_by_mouse(Grid grid, int mines, Seed seed) {
    const Layout layout = random_layout({.grid = grid, .mines = mines, .seed = seed}, 0);
    testing::MousePlayer player(set_up(layout, 0));
    const int reports = grid.cells() > 1000 ? 2 : 20;
    for (Pointer cell = 0; !player.game().is_over(); ++cell) {
        if (!player.game().can_open(cell)) continue;
        player.go(cell, {}, Millis{20}, reports);
        layout.has_mine(cell) ? player.right() : player.left();
    }
    return player.recording();
}

void time_budgets(std::string_view what, const std::vector<Recording>& games) {
    const bench::Timing timing = bench::time_of([&] {
        for (const Recording& game : games) bench::keep(time_budget(game));
    });
    bench::row(fmt::format("Time budgets of {} {}", games.size(), what),
               fmt::format("{:.0f} a CPU-second", static_cast<double>(games.size()) / timing.cpu), "500");
}

void time_real_games(const std::filesystem::path& samples) {
    const std::filesystem::path folder = bench::scratch_folder() / "players";
    std::filesystem::create_directory(folder);
    testing::unpack_players(samples, folder);
    std::vector<Recording> experts;
    for (const std::vector<Recording>& games : testing::players_in(folder)) {
        std::ranges::copy_if(games, std::back_inserter(experts),
                             [](const Recording& game) { return game.layout.mine_count() == 99; });
    }
    time_budgets("real Expert games", experts);
}

void time_swept_board(int side) {
    const Recording game = swept_by_mouse({side, side}, side * side / 5, 1);
    const auto row = [&](std::string_view what, const std::function<void()>& work) {
        const double cpu = bench::time_of(work, 0.2).cpu;
        bench::row(fmt::format("{0}x{0}, {1} events: {2}", side, game.events.size(), what),
                   fmt::format("{}, {:.0f} ns an event", bench::duration_text(cpu),
                               cpu * 1e9 / static_cast<double>(game.events.size())));
    };
    row("counters", [&] { bench::keep(counters_of(game)); });
    row("time budget", [&] { bench::keep(time_budget(game)); });
}

void time_report() {
    const TimeSums game = time_budget(swept_by_mouse({30, 16}, 99, 1)).sums;
    bench::row("Sum 20,000 games and report", bench::time_of([&] {
                   std::vector<LevelSums> played;
                   for (int index = 0; index < 20'000; ++index) add_game(played, {30, 16}, 99, true, game);
                   bench::keep(reports_on(played));
               }));
}

const bench::Topic pace_topic{"pace", [] {
                                  std::vector<Recording> games;
                                  for (Seed seed = 0; seed < 100; ++seed)
                                      games.push_back(swept_by_mouse({30, 16}, 99, seed));
                                  time_budgets("synthetic Expert games", games);
                                  if (const auto samples = bench::samples_folder()) time_real_games(*samples);
                                  for (const int side : {100, 500, 2000}) time_swept_board(side);
                                  time_report();
                              }};

}  // namespace
}  // namespace mines
