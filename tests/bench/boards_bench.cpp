// No-guess generation, in this process and as a whole command beside Simon Tatham's Mines.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "rules/score.hpp"
#include "solver/boards/dealer.hpp"
#include "solver/boards/no_guess.hpp"

namespace mines {
namespace {

constexpr const char* tatham = "/usr/games/sgt-mines";

struct BoardCase {
    Grid grid;
    int mines;
    int batch;  // Boards a command; 0 where the peer is not compared.
    std::string_view target;
    bool from_corner = false;

    std::string name() const { return fmt::format("{}x{}/{}", grid.width, grid.height, mines); }
    Pointer first() const { return from_corner ? 0 : grid.centre(); }
    BoardSpec spec() const { return {grid, mines, Mode::NoGuess, FirstClick::Opening}; }
};

constexpr std::array<BoardCase, 12> board_cases{{
    {{9, 9}, 10, 2000, ""},
    {{16, 16}, 40, 500, ""},
    {{30, 16}, 99, 2000, "40x, 3BV 171.4"},
    {{30, 20}, 130, 200, "5x"},
    {{30, 16}, 170, 30, "5x, 3BV 210"},
    {{100, 100}, 2000, 10, "10x"},
    {{200, 200}, 8000, 3, "10x"},
    {{1000, 1000}, 200'000, 0, "2 s"},
    {{2000, 2000}, 800'000, 0, ""},
    {{30, 16}, 240, 0, "50 ms"},
    {{8, 8}, 40, 0, "50 ms", true},
    {{3, 50}, 30, 0, "50 ms"},
}};

// Sums over boards of what shows herding.
struct Shape {
    double bbbv = 0;
    double corners = 0;  // The share that are mined.
    double clumps = 0;   // Squares of four mines.

    void add(const Layout& layout) {
        const Grid grid = layout.grid();
        const auto mine = [&](int x, int y) { return layout.has_mine(grid.at(x, y)); };
        bbbv += measure(layout).bbbv;
        for (const int y : {0, grid.height - 1}) corners += (mine(0, y) + mine(grid.width - 1, y)) / 4.0;
        for (int y = 1; y < grid.height; ++y) {
            for (int x = 1; x < grid.width; ++x)
                clumps += mine(x, y) && mine(x - 1, y) && mine(x, y - 1) && mine(x - 1, y - 1);
        }
    }

    std::string text(int boards) const {
        return fmt::format("3BV {:.1f}, corners {:.0f}%, clumps {:.1f}", bbbv / boards,
                           100 * corners / boards, clumps / boards);
    }
};

void time_in_process(const BoardCase& board) {
    BoardSpec spec = board.spec();
    const bench::Timing timing = bench::time_of([&] {
        ++spec.seed;
        bench::keep(no_guess_layout(spec, board.first()));
    });
    bench::row(fmt::format("No-guess {}", board.name()),
               fmt::format("mean {}, worst {}", bench::duration_text(timing.cpu),
                           bench::duration_text(timing.worst)),
               board.target);
    Shape made;
    Shape plain;
    for (int run = 0; run < timing.runs; ++run) {
        ++spec.seed;
        if (const std::optional<Layout> layout = no_guess_layout(spec, board.first())) made.add(*layout);
        plain.add(random_layout(spec, board.first()));
    }
    bench::row(fmt::format("  {} boards", timing.runs), made.text(timing.runs),
               "random: " + plain.text(timing.runs));
}

void time_commands(const BoardCase& board) {
    const std::string count = std::to_string(board.batch);
    const std::string size = fmt::format("{}x{}", board.grid.width, board.grid.height);
    const double ours =
        bench::time_of_command({bench::program(), "generate", "--mode", "no-guess", "--size", size, "--mines",
                                std::to_string(board.mines), "--count", count, "--threads", "1"})
            .cpu;
    const double theirs =
        bench::time_of_command({tatham, "--generate", count, fmt::format("{}n{}", size, board.mines)}).cpu;
    bench::row(fmt::format("  command, {} boards", count),
               fmt::format("{} each, {:.0f}x", bench::duration_text(ours / board.batch), theirs / ours),
               fmt::format("sgt-mines: {}", bench::duration_text(theirs / board.batch)));
}

// A guess that hits a mine straight after a first cell that proves nothing.
void time_fair_guess(const BoardSpec& spec) {
    const Layout layout = random_layout(spec, 0);
    const auto first_with = [&](int value) {
        return static_cast<Pointer>(std::ranges::find(layout.values(), value) - layout.values().begin());
    };
    Game game(spec);
    game.lay(layout);
    game.apply({Action::Open, first_with(1)});
    const Move guess{Action::Open, first_with(mine_value)};
    bench::row(fmt::format("Forgive a guess, {}x{}", spec.grid.width, spec.grid.height),
               bench::time_of([&] { bench::keep(deal(game, guess)); }, 0.2));
}

void run_boards() {
    const bool can_compare = std::filesystem::exists(tatham) && std::filesystem::exists(bench::program());
    for (const BoardCase& board : board_cases) {
        time_in_process(board);
        if (can_compare && board.batch > 0) time_commands(board);
    }
    for (const Grid grid : {Grid{9, 9}, Grid{30, 16}, Grid{200, 200}, Grid{2000, 2000}}) {
        const BoardSpec spec{grid, grid.cells() / 5, Mode::Fair};
        bench::row(fmt::format("No-guess share, {}x{}", grid.width, grid.height),
                   bench::time_of([&] { bench::keep(no_guess_share(spec)); }, 0.2));
        time_fair_guess(spec);
    }
}

const bench::Topic boards_topic{"boards", run_boards};

}  // namespace
}  // namespace mines
