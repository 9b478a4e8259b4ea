// The same work for the solver, natively and in the browser: a line each of its name, milliseconds and
// result.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "solver/boards/no_guess.hpp"
#include "solver/bot/autoplay.hpp"

using namespace mines;

namespace {

template <class Work>
void time_at_best(const char* name, Work work) {
    using Clock = std::chrono::steady_clock;
    auto best = Clock::duration::max();
    std::uint64_t result = 0;
    for (int round = 0; round < 7; ++round) {
        const auto start = Clock::now();
        result = work();
        best = std::min(best, Clock::now() - start);
    }
    fmt::print("{}\t{}\t{}\n", name, std::chrono::duration<double, std::milli>(best).count(), result);
}

std::uint64_t deal_no_guess(Grid grid, int mines, int boards) {
    std::uint64_t fingerprint = 0;
    for (int seed = 1; seed <= boards; ++seed) {
        const BoardSpec spec{
            .grid = grid, .mines = mines, .mode = Mode::NoGuess, .seed = static_cast<Seed>(seed)};
        const Layout layout = no_guess_layout(spec, grid.centre()).value();
        for (Pointer cell = 0; cell < grid.cells(); ++cell)
            fingerprint = fingerprint * 31 + layout.has_mine(cell);
    }
    return fingerprint;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on one.
int main() {
    time_at_best("1,000 no-guess Expert boards", [] { return deal_no_guess({30, 16}, 99, 1000); });
    time_at_best("a no-guess 1000×1000 board", [] { return deal_no_guess({1000, 1000}, 200'000, 1); });
    time_at_best("the bot plays 200 Expert games",
                 [] { return autoplay({.grid = {30, 16}, .mines = 99, .seed = 1}, 200, 1).wins; });
}
