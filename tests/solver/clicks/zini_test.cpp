#include "solver/clicks/zini.hpp"

#include <catch_adapter.hpp>

#include "rules/score.hpp"
#include "solver/clicks/random_boards.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// The definition, played out by the rules.
class SlowZini {
public:
    SlowZini(const Layout& layout, bool human) : layout_(layout), game_(layout) {
        const Grid grid = layout.grid();
        std::vector<Pointer> cells;
        for (int x = 0; x < grid.width; ++x) {
            for (int y = 0; y < grid.height; ++y) cells.push_back(grid.at(x, y));
        }
        for (const Pointer cell : cells) {
            if (human && layout.value(cell) == 0) clicks += game_.apply({Action::Open, cell});
        }
        while (!game_.is_over()) {
            Pointer best = no_cell;
            int best_gain = -1;
            for (const Pointer cell : cells) {
                if (layout.value(cell) == 0 || layout.has_mine(cell) || (human && !game_.is_open(cell)))
                    continue;
                if (const int gain = gain_of(cell); gain > best_gain) {
                    best = cell;
                    best_gain = gain;
                }
            }
            if (best != no_cell) {
                clicks += chord(game_, best);
            } else {
                clicks += game_.apply({Action::Open, *std::ranges::find_if(cells, [&](Pointer cell) {
                                           return is_unsolved(cell);
                                       })});
            }
        }
    }

    int clicks = 0;

private:
    bool is_unsolved(Pointer cell) const {
        const auto is_zero = [&](Pointer at) { return layout_.value(at) == 0; };
        return !game_.is_open(cell) && !layout_.has_mine(cell) &&
               (is_zero(cell) || std::ranges::none_of(layout_.grid().neighbours(cell), is_zero));
    }

    int chord(Game& game, Pointer number) const {
        int spent = 1 + game.apply({Action::Open, number});
        for (const Pointer cell : layout_.grid().neighbours(number)) {
            if (!layout_.has_mine(cell) || game.cover(cell) == Cover::Flagged) continue;
            game.apply({Action::ToggleFlag, cell});
            ++spent;
        }
        game.apply({Action::Chord, number});
        return spent;
    }

    int gain_of(Pointer number) const {
        Game trial = game_;
        int solved = is_unsolved(number);
        for (const Pointer cell : layout_.grid().neighbours(number))
            solved += is_unsolved(cell) && trial.apply({Action::Open, cell});
        trial = game_;
        return solved - chord(trial, number);
    }

    const Layout& layout_;
    Game game_;
};

}  // namespace

TEST_CASE("ZiNi chords where that saves clicks, and human ZiNi only from what is open") {
    CHECK(zini_of(game_from({"*..", "...", "..."}).layout()) == Zini{1, 1});
    // Open an edge, flag, and chord twice; the last two cells take a third chord.
    CHECK(zini_of(game_from({"...", ".*.", "..."}).layout()) == Zini{5, 6});
    CHECK(zini_of(Layout()) == Zini{0, 0});
}

TEST_CASE("ZiNi follows its definition on random boards") {
    Random random(1);
    for (int board = 0; board < 150; ++board) {
        CAPTURE(board);
        const Layout layout = any_layout({12, 10}, random);
        const Zini zini = zini_of(layout);
        REQUIRE(zini.greedy == SlowZini(layout, false).clicks);
        REQUIRE(zini.human == SlowZini(layout, true).clicks);
    }
}

TEST_CASE("ZiNi of a large board is under its 3BV") {
    Random random(2);
    const Layout layout = scattered_layout({600, 500}, 60'000, random);
    const Zini zini = zini_of(layout);
    CHECK(zini.greedy < zini.human);
    CHECK(zini.human < measure(layout).bbbv);
}
