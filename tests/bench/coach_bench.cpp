#include <fmt/core.h>

#include "bench/bench.hpp"
#include "solver/coach/course.hpp"
#include "solver/coach/hint.hpp"
#include "solver/odds/odds.hpp"
#include "support/hint_lengths.hpp"
#include "support/played_games.hpp"

namespace mines {
namespace {

using testing::Recorder;

double cpu_of(const std::function<void()>& work) { return bench::time_of(work, 0).cpu; }

void percentile_row(std::string_view what, std::vector<double> times, std::string_view target) {
    std::ranges::sort(times);
    bench::row(
        fmt::format("{}: median / 99% / worst of {}", what, times.size()),
        fmt::format("{} / {} / {}", bench::duration_text(times[times.size() / 2]),
                    bench::duration_text(times[times.size() * 99 / 100]), bench::duration_text(times.back())),
        target);
}

// The least risky cell that is in fact safe: a player who is never unlucky, and so meets every endgame.
Pointer lucky_guess(const Game& game, const Odds& odds) {
    Pointer best = no_cell;
    for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
        if (game.is_open(cell) || game.layout().has_mine(cell)) continue;
        if (best == no_cell || odds.probability[cell] < odds.probability[best]) best = cell;
    }
    return best;
}

void time_expert_games() {
    std::vector<double> hints;
    std::vector<double> hard_hints;
    std::vector<double> guesses;
    std::vector<double> reviews;
    for (Seed seed = 5000; seed < 5200; ++seed) {
        Recorder player({30, 16}, 99, seed);
        Pointer near = no_cell;
        while (!player.game().is_over()) {
            const Position position = player.game().position();
            Advice advice;
            hints.push_back(cpu_of([&] { advice = advise(position, near); }));
            if (!advice.hint) guesses.push_back(hints.back());
            if (advice.hint && advice.hint->pattern != Pattern::Single) hard_hints.push_back(hints.back());
            near = advice.hint ? advice.cell : lucky_guess(player.game(), odds_of(position));
            player.open(near);
        }
        reviews.push_back(cpu_of([&] { bench::keep(review(player.recording())); }));
    }
    percentile_row("Hint, Expert, every move", hints, "5 ms at 99%");
    percentile_row("  beyond single numbers", hard_hints, "");
    percentile_row("  nothing provable", guesses, "");
    percentile_row("Review a won Expert game", reviews, "50 ms");
}

// Opens all that is provable, with a lucky guess when nothing is, until stuck with most of the board done.
Recorder stuck_game(Grid grid, int mines) {
    Recorder player(grid, mines, 1);
    const Game& game = player.game();
    while (!game.is_over()) {
        const Odds odds = odds_of(game.position());
        const int before = game.safe_cells_left();
        for (Pointer cell = 0; cell < grid.cells(); ++cell) {
            if (odds.certainty[cell] == Certainty::Safe && !game.is_open(cell)) player.open(cell);
        }
        if (game.safe_cells_left() < before) continue;
        if (before < grid.cells() / 2) break;
        player.open(lucky_guess(game, odds));
    }
    return player;
}

void time_large_game(int side, std::string_view target) {
    const Grid grid{side, side};
    const Recorder player = stuck_game(grid, grid.cells() / 6);
    const Recording& recording = player.recording();
    const std::size_t half = recording.events.size() / 2;
    const Position midway = play_back(recording, half).game().position();
    const Pointer near = Play(recording).cell_of(recording.events[half]);
    const Position stuck = player.game().position();
    const auto row = [&](std::string_view what, const std::function<void()>& work, std::string_view beside) {
        bench::row(fmt::format("{0}x{0}: {1}", side, what),
                   bench::duration_text(bench::time_of(work, 0.2).cpu), beside);
    };
    row("hint", [&] { bench::keep(advise(midway, near)); }, target);
    row("hint, far from any safe cell", [&] { bench::keep(advise(midway, grid.centre())); }, target);
    row("hint, nothing provable", [&] { bench::keep(advise(stuck)); }, target);
    row(fmt::format("review {} moves", recording.events.size()), [&] { bench::keep(review(recording)); }, "");
}

// The longest proof there is: the last safe cell is walled in, so every mine must be accounted for.
void time_mine_count(int side, std::string_view target) {
    const Grid grid{side, side};
    std::vector<std::uint8_t> mined(grid.cells());
    Random random(1);
    scatter_mines(mined, grid.cells() / 6, std::array{0}, random);
    for (const Pointer wall : grid.neighbours(0)) mined[wall] = 1;
    const Layout layout(grid, mined);
    Position position{grid, layout.mine_count(), {layout.values().begin(), layout.values().end()}};
    std::ranges::replace(position.tiles, mine_value, Position::hidden);
    position.tiles[0] = Position::hidden;
    Advice advice;
    const double time = cpu_of([&] { advice = advise(position); });
    bench::row(fmt::format("{0}x{0}: hint by the mine count, {1} clues", side,
                           advice.hint ? advice.hint->clues.size() : 0),
               bench::duration_text(time), target);
}

void time_hints_beside_flags() {
    std::vector<double> times;
    for (Seed seed = 5000; seed < 5050; ++seed) {
        Recorder player({30, 16}, 99, seed);
        for (Pointer near = no_cell; !player.game().is_over(); player.open(near)) {
            const Position position = testing::with_provable_mines_flagged(player.game().position());
            Advice advice;
            times.push_back(cpu_of([&] { advice = advise(position, near); }));
            near = advice.hint ? advice.cell : lucky_guess(player.game(), odds_of(position));
        }
    }
    percentile_row("Hint, Expert, provable mines flagged", times, "5 ms at 99%");

    testing::HintLengths all;
    for (Seed seed = 5000; seed < 5050; ++seed) {
        const testing::HintLengths game = testing::hint_lengths(seed);
        all = {all.hints + game.hints, all.of_one_step + game.of_one_step};
    }
    bench::row(fmt::format("  one sentence, of {} hints in hard no-guess games", all.hints),
               fmt::format("{:.1f}%", 100.0 * all.of_one_step / all.hints), "70%");
}

void time_lessons() {
    std::vector<double> times;
    for (const Lesson& lesson : course()) times.push_back(cpu_of([&] { bench::keep(drills_for(lesson)); }));
    percentile_row("Make a lesson", times, "");
}

const bench::Topic coach_topic{"coach", [] {
                                   time_expert_games();
                                   time_hints_beside_flags();
                                   time_lessons();
                                   time_large_game(200, "");
                                   time_large_game(1000, "100 ms");
                                   time_mine_count(200, "");
                                   time_mine_count(1000, "50 ms");
                               }};

}  // namespace
}  // namespace mines
