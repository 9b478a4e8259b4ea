// Without threads, the window waits for as long as the solver goes without pausing.
#include <ctime>

#include "bench/bench.hpp"
#include "solver/boards/no_guess.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/bot/best_move.hpp"
#include "solver/clicks/plan.hpp"
#include "solver/clicks/zini.hpp"
#include "solver/odds/odds.hpp"
#include "support/big_positions.hpp"
#include "support/tangles.hpp"

namespace mines {
namespace {

std::clock_t last_pause = 0;
std::clock_t longest_stretch = 0;

void note_pause() {
    longest_stretch = std::max(longest_stretch, std::clock() - last_pause);
    last_pause = std::clock();
}

void time_stretches(const std::string& what, const std::function<void(const Effort&)>& work) {
    longest_stretch = 0;
    last_pause = std::clock();
    work({.pause = note_pause});
    note_pause();
    bench::row("Longest without a pause: " + what,
               bench::duration_text(static_cast<double>(longest_stretch) / CLOCKS_PER_SEC));
}

void time_pauses() {
    const Position tangle = testing::tangled_game().position();
    time_stretches("odds past the budget", [&](const Effort& effort) { odds_of(tangle, effort); });
    time_stretches("the bot on Expert",
                   [](const Effort& effort) { autoplay({{30, 16}, 99}, 200, 1, effort); });
    for (const int side : {300, 2000}) {
        const Grid grid{side, side};
        const std::string size = ", side " + std::to_string(side);
        const Position position = testing::mid_game(grid);
        const Position threes = testing::scattered_threes(grid);
        const BoardSpec spec{.grid = grid, .mines = grid.cells() / 5, .first_click = FirstClick::Opening};
        Random random(1);
        time_stretches("odds" + size, [&](const Effort& effort) { odds_of(position, effort); });
        time_stretches("sample" + size,
                       [&](const Effort& effort) { sample_layout(position, {}, random, effort); });
        time_stretches("best guess" + size,
                       [&](const Effort& effort) { best_move(threes, FirstClick::Safe, effort); });
        time_stretches("no-guess" + size, [&](const Effort& effort) { no_guess_layout(spec, 0, effort); });
        const Layout layout = random_layout(spec, 0);
        time_stretches("ZiNi" + size, [&](const Effort& effort) { zini_of(layout, effort); });
        time_stretches("plan" + size, [&](const Effort& effort) { plan_clicks(layout, effort); });
    }
}

const bench::Topic pauses_topic{"pauses", time_pauses};

}  // namespace
}  // namespace mines
