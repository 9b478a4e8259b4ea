#include <fmt/format.h>

#include "bench/bench.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/odds/odds.hpp"
#include "support/big_positions.hpp"
#include "support/sample_positions.hpp"

namespace mines {
namespace {

void time_sample_odds(const std::filesystem::path& samples) {
    constexpr std::array targets{"0.2 ms", "0.5 ms", "0.5 ms", "2 ms", "2 ms"};
    for (std::size_t set = 0; set < targets.size(); ++set) {
        double slowest = 0;
        for (const testing::SamplePosition& sample :
             testing::sample_positions(samples, testing::sample_sets[set]))
            slowest = std::max(slowest,
                               bench::time_of([&] { bench::keep(odds_of(sample.position)); }, 0.005).median);
        bench::row(fmt::format("Odds, slowest of {}", testing::sample_sets[set]),
                   bench::duration_text(slowest), targets[set]);
    }
}

void time_odds() {
    if (const auto samples = bench::samples_folder()) time_sample_odds(*samples);
    for (const Grid grid : {Grid{9, 9}, Grid{30, 16}, Grid{200, 200}, Grid{1000, 1000}, Grid{2000, 2000}}) {
        const Position position = testing::mid_game(grid);
        const std::string size = fmt::format("{}x{} in mid-game", grid.width, grid.height);
        Random random(1);
        bench::row("Odds, " + size, bench::time_of([&] { bench::keep(odds_of(position)); }, 0.2),
                   odds_of(position).exact ? "" : "past the budget");
        bench::row("Sample a layout, " + size,
                   bench::time_of([&] { bench::keep(sample_layout(position, {}, random)); }, 0.2));
    }
}

void time_batch(std::string_view name, const BoardSpec& spec, int games, std::string_view speed = "",
                std::string_view strength = "") {
    Tally tally;
    const bench::Timing timing = bench::time_of([&] { tally = autoplay(spec, games, 1); }, 0);
    bench::row(fmt::format("Bot, {}", name), fmt::format("{:.1f} games a CPU-second", games / timing.cpu),
               speed);
    if (strength.empty()) return;
    bench::row(fmt::format("  wins of {} games", games),
               fmt::format("{:.1f}% to {:.1f}%", 100 * tally.interval95().low, 100 * tally.interval95().high),
               strength);
}

void time_bot() {
    constexpr Level expert = levels[3];
    time_batch("9x9/10", {.grid = {9, 9}, .mines = 10}, 10'000, "", "91.7%");
    time_batch("Expert", {.grid = expert.grid, .mines = expert.mines}, 3000, "300", "41.0%");
    time_batch("Expert with an opening",
               {.grid = expert.grid, .mines = expert.mines, .first_click = FirstClick::Opening}, 3000, "300",
               "54.3%");
    for (const int side : {200, 2000}) {
        const Grid grid{side, side};
        time_batch(fmt::format("{0}x{0} at 12%", side),
                   {.grid = grid, .mines = mines_for_density(grid, 12), .first_click = FirstClick::Opening},
                   4000 / side);
        const Position position = testing::scattered_threes(grid);
        bench::row(fmt::format("Best guess, {0}x{0}", side),
                   bench::time_of([&] { bench::keep(best_move(position)); }, 0.2));
    }
}

const bench::Topic odds_topic{"odds", time_odds};
const bench::Topic bot_topic{"bot", time_bot};

}  // namespace
}  // namespace mines
