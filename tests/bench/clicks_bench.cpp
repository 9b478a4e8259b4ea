#include <fmt/format.h>

#include "bench/bench.hpp"
#include "solver/clicks/lost_clicks.hpp"
#include "solver/clicks/plan.hpp"
#include "solver/clicks/zini.hpp"
#include "support/sample_clicks.hpp"

namespace mines {
namespace {

void time_sample_plans(const std::filesystem::path& samples, const Level& level, std::string_view target) {
    const std::vector<testing::SampleClicks> boards = testing::sample_clicks(samples, level.grid);
    const auto count = static_cast<double>(boards.size());
    double clicks = 0;
    double deep_chain = 0;
    int proved = 0;
    const auto plan_all = [&] {
        for (const testing::SampleClicks& board : boards) {
            const ClickPlan plan = plan_clicks(board.layout).value_or(ClickPlan{});
            clicks += plan.clicks();
            proved += plan.is_proved_fewest;
            deep_chain += board.deep_chain;
        }
    };
    bench::row(fmt::format("Plan, {}", level.name),
               bench::duration_text(bench::time_of(plan_all, 0).cpu / count), target);
    bench::row(fmt::format("  mean clicks, {} of {} proved", proved, count),
               fmt::format("{:.3f}", clicks / count), fmt::format("DeepChain {:.3f}", deep_chain / count));
}

void time_clicks_on(Grid grid, double percent) {
    const int mines = mines_for_density(grid, percent);
    const Layout layout = random_layout({.grid = grid, .mines = mines, .seed = 1}, 0);
    const std::string board = fmt::format("{}x{}/{}", grid.width, grid.height, mines);
    Zini zini;
    bench::row("Both ZiNis, " + board, bench::time_of([&] { zini = zini_of(layout); }, 0.1));
    ClickPlan plan;
    const bench::Timing timing =
        bench::time_of([&] { plan = plan_clicks(layout).value_or(ClickPlan{}); }, 0.1);
    bench::row("Plan, " + board, timing, fmt::format("{} clicks; ZiNi {}", plan.clicks(), zini.greedy));
    const Recording recording = recording_of(layout, plan, Millis{1});
    bench::row("Lost clicks, " + board, bench::time_of([&] { bench::keep(lost_clicks(recording)); }, 0.1));
}

void time_clicks() {
    if (const auto samples = bench::samples_folder()) {
        time_sample_plans(*samples, levels[1], "");
        time_sample_plans(*samples, levels[2], "");
        time_sample_plans(*samples, levels[3], "58 ms");
    }
    time_clicks_on({30, 16}, 20.6);
    time_clicks_on({200, 200}, 20);
    for (const double percent : {1, 20, 50}) time_clicks_on({2000, 2000}, percent);
}

const bench::Topic clicks_topic{"clicks", time_clicks};

}  // namespace
}  // namespace mines
