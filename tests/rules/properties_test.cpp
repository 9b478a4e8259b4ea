#include <catch_adapter.hpp>

#include "rules/score.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// The rules once more, as plainly as possible: rows of characters, coordinates and recursion.
struct NaiveGame {
    Picture rows;

    std::vector<std::pair<int, int>> around(int x, int y) const {
        std::vector<std::pair<int, int>> cells;
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int column = 0; column < std::ssize(rows[0]); ++column) {
                if (std::max(std::abs(column - x), std::abs(row - y)) == 1) cells.emplace_back(column, row);
            }
        }
        return cells;
    }
    int count(int x, int y, std::string_view wanted) const {
        int found = 0;
        for (const auto& [column, row] : around(x, y)) found += wanted.contains(rows[row][column]);
        return found;
    }
    bool has(const char* any) const {
        return std::ranges::any_of(
            rows, [&](const std::string& row) { return row.find_first_of(any) != std::string::npos; });
    }
    bool lost() const { return has("X"); }
    bool won() const { return !lost() && !has(".f"); }

    void open(int x, int y) {
        char& cell = rows[y][x];
        if (cell == '*') cell = 'X';
        if (cell != '.') return;
        cell = static_cast<char>('0' + count(x, y, "*FX"));
        if (cell == '0') open_around(x, y);
    }
    void open_around(int x, int y) {
        for (const auto& [column, row] : around(x, y)) open(column, row);
    }
    void apply(Action action, int x, int y) {
        if (lost() || won()) return;
        char& cell = rows[y][x];
        if (action == Action::Open) open(x, y);
        if (action == Action::Chord && cell - '0' == count(x, y, "Ff")) open_around(x, y);
        const std::size_t covered = std::string_view(".f*F").find(cell);
        if (action == Action::ToggleFlag && covered != std::string::npos) cell = "f.F*"[covered];
    }
};

BoardSpec small_spec(Random& random) {
    const Grid grid{2 + random.below(7), 2 + random.below(7)};
    return {.grid = grid, .mines = 1 + random.below(grid.cells() / 4), .seed = random.next()};
}

}  // namespace

TEST_CASE("random moves give the same game as a naive model") {
    Random random(1);
    for (int round = 0; round < 1500; ++round) {
        const BoardSpec spec = small_spec(random);
        Game game(random_layout(spec, 0));
        NaiveGame model{picture_of(game)};
        for (int moves = 0; moves < 40; ++moves) {
            const Move move{static_cast<Action>(random.below(3)), random.below(spec.grid.cells())};
            game.apply(move);
            model.apply(move.action, spec.grid.x_of(move.cell), spec.grid.y_of(move.cell));
        }
        REQUIRE(picture_of(game) == model.rows);
        REQUIRE((game.status() == Status::Won) == model.won());
        REQUIRE((game.status() == Status::Lost) == model.lost());
    }
}

TEST_CASE("3BV is the number of clicks that clear a board when zeros go first") {
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        Game game(random_layout(small_spec(random), 0));
        int clicks = 0;
        for (std::uint8_t value = 0; value < mine_value; ++value) {
            for (Pointer cell = 0; cell < game.grid().cells(); ++cell) {
                if (game.layout().value(cell) == value) clicks += game.apply({Action::Open, cell});
            }
        }
        const BoardMeasures measures = measure(game.layout(), game.covers());
        REQUIRE(measures.bbbv == clicks);
        REQUIRE(measures.bbbv_solved == clicks);
    }
}

TEST_CASE("at any density the first cell is safe, and so are its neighbours where there is room") {
    const Grid grid{5, 4};
    for (int mines = 1; mines < grid.cells(); ++mines) {
        for (Pointer first = 0; first < grid.cells(); ++first) {
            const Layout layout =
                random_layout({.grid = grid, .mines = mines, .first_click = FirstClick::Opening}, first);
            REQUIRE(layout.mine_count() == mines);
            REQUIRE_FALSE(layout.has_mine(first));
            REQUIRE((layout.value(first) == 0) == (mines < grid.cells() - grid.neighbours(first).size()));
        }
    }
}

TEST_CASE("seeds 1 to 100 give the same Expert boards on every platform") {
    std::uint64_t fingerprint = 0;
    for (Seed seed = 1; seed <= 100; ++seed) {
        const Layout layout = random_layout({.grid = {30, 16}, .mines = 99, .seed = seed}, 255);
        for (const std::uint8_t value : layout.values()) fingerprint = fingerprint * 1000003 + value;
    }
    CHECK(fingerprint == 0xbd33df341758deaeU);
}

TEST_CASE("boards past the limits are refused with the reason") {
    CHECK_FALSE(why_unplayable(2, 2000, 3999));
    CHECK_THAT(why_unplayable(1, 9, 1).value().english(), ContainsSubstring("2 to 2000"));
    CHECK_THAT(why_unplayable(9, 2001, 1).value().english(), ContainsSubstring("2 to 2000"));
    CHECK_THAT(why_unplayable(9, 9, 81).value().english(), ContainsSubstring("1 to 80"));
    CHECK_THAT(why_unplayable(9, 9, 0).value().english(), ContainsSubstring("1 to 80"));
}
