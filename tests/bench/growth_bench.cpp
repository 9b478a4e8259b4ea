// Whole games on boards ten times larger each, which should cost about ten times more.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/coach/review.hpp"
#include "solver/odds/tracker.hpp"
#include "support/played_games.hpp"

namespace mines {
namespace {

// Opens the safe cells in reading order, which takes a lucky guess every few dozen moves.
Recording won_by_luck(Grid grid) {
    testing::Recorder player(grid, grid.cells() / 5, 7);
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (player.game().can_open(cell) && !player.game().layout().has_mine(cell)) player.open(cell);
    }
    return player.recording();
}

void time_live_odds(const std::string& size, const Recording& recording) {
    constexpr int moves = 20;
    const std::size_t half = recording.events.size() / 2;
    Play play = play_back(recording, half);
    Tracker tracker;
    tracker.follow(play.game().position());
    double seconds = 0;
    for (const InputEvent& event : std::span(recording.events).subspan(half, moves)) {
        play.feed(event);
        const Position position = play.game().position();
        seconds += bench::time_of([&] { bench::keep(odds_of(position, tracker)); }, 0).cpu;
    }
    bench::row(size + "odds after a move, with a tracker", bench::duration_text(seconds / moves));
}

void time_growth() {
    for (const int side : {100, 316, 1000}) {
        const Grid grid{side, side};
        const std::string size = fmt::format("{0}x{0}: ", side);
        const Recording recording = won_by_luck(grid);
        int guesses = 0;
        const double reviewing = bench::time_of([&] { guesses = review(recording).guesses_survived; }).cpu;
        bench::row(size + fmt::format("review {} guesses", guesses), bench::duration_text(reviewing),
                   side == 1000 ? "3 s" : "");
        time_live_odds(size, recording);
        const BoardSpec fair{.grid = grid, .mines = grid.cells() * 35 / 100, .mode = Mode::Fair};
        bench::row(size + "fair autoplay at 35%",
                   bench::duration_text(bench::time_of([&] { bench::keep(autoplay(fair, 1, 1)); }).cpu),
                   side == 316 ? "1 s" : "");
    }
}

const bench::Topic growth_topic{"growth", time_growth};

}  // namespace
}  // namespace mines
