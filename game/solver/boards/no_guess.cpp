#include "solver/boards/no_guess.hpp"

#include <fmt/core.h>

#include "rules/error.hpp"
#include "solver/boards/generator.hpp"
#include "solver/boards/grader.hpp"

namespace mines {
namespace {

// It gives no advice, as none holds for every board. What mines_to_offer() advises, it has tried.
Message no_board_message(const BoardSpec& spec, Pointer first) {
    const int mines = spec.mines;
    const std::string size = fmt::format("{}x{}", spec.grid.width, spec.grid.height);
    const std::string cell = fmt::format("{},{}", spec.grid.x_of(first), spec.grid.y_of(first));
    if (spec.grade == Grade::Easy) {
        // TRANSLATORS: {1} is a size, such as 9x9, and {2} a cell, such as 4,4.
        return Message::plural(
            "could not make any easy no-guess board of {1} with {0} mine that starts at {2}",
            "could not make any easy no-guess board of {1} with {0} mines that starts at {2}", mines, size,
            cell);
    }
    if (spec.grade == Grade::Medium) {
        // TRANSLATORS: {1} is a size, such as 9x9, and {2} a cell, such as 4,4.
        return Message::plural(
            "could not make any medium no-guess board of {1} with {0} mine that starts at {2}",
            "could not make any medium no-guess board of {1} with {0} mines that starts at {2}", mines, size,
            cell);
    }
    if (spec.grade == Grade::Hard) {
        // TRANSLATORS: {1} is a size, such as 9x9, and {2} a cell, such as 4,4.
        return Message::plural(
            "could not make any hard no-guess board of {1} with {0} mine that starts at {2}",
            "could not make any hard no-guess board of {1} with {0} mines that starts at {2}", mines, size,
            cell);
    }
    // TRANSLATORS: {1} is a size, such as 9x9, and {2} a cell, such as 4,4.
    return Message::plural("could not make any no-guess board of {1} with {0} mine that starts at {2}",
                           "could not make any no-guess board of {1} with {0} mines that starts at {2}",
                           mines, size, cell);
}

}  // namespace

std::optional<Layout> no_guess_layout(const BoardSpec& spec, Pointer first, const Effort& effort) {
    std::optional<Layout> layout = boards::generate(spec, first, effort);
    if (!layout && !effort.cancelled()) throw Error(no_board_message(spec, first));
    return layout;
}

std::optional<int> mines_to_offer(const BoardSpec& spec, Pointer first, const Effort& effort) {
    // Small steps first, as parity alone can rule a count out; then ever larger ones, so that this ends soon.
    BoardSpec lower = spec;
    while (lower.mines > 1 && !effort.cancelled()) {
        const int step = std::max((spec.mines - lower.mines) / 2, 1);
        lower.mines -= std::min(step, lower.mines / 2);
        if (boards::generate(lower, first, effort)) return lower.mines;
    }
    return std::nullopt;
}

std::optional<Grade> grade_of(const Layout& layout, Pointer first, const Effort& effort) {
    std::vector<std::uint8_t> mined(layout.values().size());
    std::ranges::transform(layout.values(), mined.begin(),
                           [](std::uint8_t value) { return value == mine_value; });
    return boards::Grader(layout.grid(), layout.mine_count(), first, effort).grade(mined);
}

NoGuessShare NoGuessShare::of_sample(int solved, int tried) {
    // With no exception in n, the true share of exceptions is under 3 in n, nineteen times in twenty.
    const double unseen = 3.0 / tried;
    if (solved == 0) return {unseen, Bound::Upper};
    if (solved == tried) return {1 - unseen, Bound::Lower};
    return {static_cast<double>(solved) / tried};
}

std::optional<NoGuessShare> no_guess_share(const BoardSpec& spec, const Effort& effort) {
    constexpr int usual_cells = 600'000;  // In all the boards together.
    constexpr int max_cells = 10'000'000;
    constexpr int min_boards = 30;
    constexpr int max_boards = 2000;
    const Grid grid = spec.grid;
    if (grid.cells() > max_cells / min_boards) return std::nullopt;
    const int tried = std::clamp(usual_cells / grid.cells(), min_boards, max_boards);
    int solved = 0;
    const std::vector<Pointer> zone = safe_zone(grid, spec.mines, FirstClick::Opening, grid.centre());
    boards::Grader grader(grid, spec.mines, grid.centre(), effort);
    std::vector<std::uint8_t> mined(grid.cells());
    for (int board = 0; board < tried; ++board) {
        if (effort.cancelled()) return std::nullopt;
        effort.report(static_cast<double>(board) / tried);
        // One more mine then adds to the same boards, so the figure moves smoothly with the slider.
        Random random(board);
        scatter_mines(mined, spec.mines, zone, random);
        solved += grader.grade(mined).has_value();
    }
    return NoGuessShare::of_sample(solved, tried);
}

}  // namespace mines
