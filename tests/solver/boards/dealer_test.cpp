#include "solver/boards/dealer.hpp"

#include <catch_adapter.hpp>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>

#include "solver/boards/naive_player.hpp"
#include "solver/odds/forced.hpp"
#include "support/brute_force.hpp"
#include "support/pictures.hpp"
#include "support/tangles.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

void play(Game& game, const Move& move) {
    if (std::optional<Layout> layout = deal(game, move)) game.lay(std::move(*layout));
    game.apply(move);
}

// The picture's game, in fair mode.
Game fair_game(const Picture& rows, Seed seed = 0) {
    const Game model = game_from(rows);
    Game game(BoardSpec{.grid = model.grid(), .mines = model.spec().mines, .mode = Mode::Fair, .seed = seed});
    game.lay(model.layout());
    for (Pointer cell = 0; cell < model.grid().cells(); ++cell) {
        if (model.cover(cell) == Cover::Flagged) game.apply({Action::ToggleFlag, cell});
    }
    for (Pointer cell = 0; cell < model.grid().cells(); ++cell) {
        if (model.is_open(cell)) game.apply({Action::Open, cell});
    }
    return game;
}

bool survives(const Picture& rows, Action action, int x, int y) {
    Game game = fair_game(rows);
    const Move move{action, game.grid().at(x, y)};
    REQUIRE(needs_dealer(game, move));
    play(game, move);
    return game.status() != Status::Lost;
}

bool is_forced(const Picture& rows, int mines, int x, int y) {
    const Position position = position_from(rows, mines);
    return is_forced_guess(position, odds_of(position), position.grid.at(x, y));
}

// Every layout that fits the position and passes the test.
std::vector<Layout> layouts_where(const Position& position, const std::function<bool(const Layout&)>& test) {
    std::vector<Layout> layouts;
    for (const Mined& mined : all_layouts(position)) layouts.emplace_back(position.grid, mined);
    std::erase_if(layouts, std::not_fn(test));
    return layouts;
}

std::vector<Layout> layouts_where(const BoardSpec& spec, const std::function<bool(const Layout&)>& test) {
    return layouts_where(Game(spec).position(), test);
}

// Pearson's chi-square test, at about four standard deviations.
void check_uniform(const std::vector<Layout>& possible, const std::function<Layout(Seed)>& draw) {
    constexpr int draws_each = 40;
    REQUIRE(possible.size() >= 20);
    const auto key_of = [](const Layout& layout) {
        return std::vector(layout.values().begin(), layout.values().end());
    };
    std::map<std::vector<std::uint8_t>, int> counts;
    for (const Layout& layout : possible) counts[key_of(layout)] = 0;
    for (Seed seed = 0; seed < draws_each * possible.size(); ++seed) ++counts[key_of(draw(seed))];
    REQUIRE(counts.size() == possible.size());
    double chi_square = 0;
    for (const auto& [key, count] : counts) chi_square += std::pow(count - draws_each, 2) / draws_each;
    const auto freedom = static_cast<double>(possible.size() - 1);
    CHECK(chi_square < freedom + 4 * std::sqrt(2 * freedom));
}

void check_first_deal_uniform(BoardSpec spec, Pointer first, const std::function<bool(const Layout&)>& test) {
    check_uniform(layouts_where(spec, test), [&](Seed seed) {
        spec.seed = seed;
        Game game(spec);
        play(game, {Action::Open, first});
        return game.layout();
    });
}

// Whether opening every provably safe cell, for as long as there are any, proves this one safe.
bool can_be_proved_later(Position position, const Layout& layout, Pointer cell) {
    for (bool opened = true; opened;) {
        opened = false;
        const std::vector<int> tally = mine_tally(position, all_layouts(position));
        if (tally[cell] == 0) return true;
        for (Pointer other = 0; other < position.grid.cells(); ++other) {
            if (position.is_open(other) || tally[other] != 0) continue;
            position.tiles[other] = layout.value(other);
            opened = true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("past the solver's budget, a fatal guess in fair mode is refused", "[slow]") {
    const Game game = tangled_game(Mode::Fair);
    CHECK_THROWS_WITH(deal(game, {Action::Open, 1}), ContainsSubstring("too tangled"));
    CHECK_FALSE(deal(game, {Action::Open, 0}));
}

TEST_CASE("the dealer lays the mines at the first opening, and not for a flag") {
    const Mode mode = GENERATE(Mode::Classic, Mode::NoGuess, Mode::Fair);
    const BoardSpec spec{.mode = mode, .seed = 7};
    Game game(spec);
    CHECK_FALSE(needs_dealer(game, {Action::ToggleFlag, 0}));
    CHECK_FALSE(needs_dealer(game, {Action::Chord, 0}));
    play(game, {Action::ToggleFlag, 0});
    CHECK_FALSE(needs_dealer(game, {Action::Open, 0}));
    CHECK(needs_dealer(game, {Action::Open, 5}));
    play(game, {Action::Open, 5});
    CHECK(game.status() == Status::Playing);
    CHECK((mode == Mode::NoGuess ? naive_grade(game.layout(), 5).has_value()
                                 : game.layout() == random_layout(spec, 5)));
}

TEST_CASE("only fair mode forgives") {
    const Game classic = game_from({"0.*",  //
                                    "..."});
    CHECK_FALSE(needs_dealer(classic, {Action::Open, 2}));
    CHECK_FALSE(deal(classic, {Action::Open, 2}));
    Game fair = fair_game({"0.*",  //
                           "..."});
    CHECK_FALSE(needs_dealer(fair, {Action::Open, 5}));
    play(fair, {Action::Open, 2});
    CHECK(picture_of(fair) == Picture{"011", "01*"});
    CHECK(fair.status() == Status::Won);
}

TEST_CASE("fair mode does not forgive a provable mine") {
    const Picture rows{"0.*.*.",  //
                       "..*..."};
    CHECK_FALSE(survives(rows, Action::Open, 2, 0));
    CHECK(survives(rows, Action::Open, 4, 0));
}

TEST_CASE("while a cell is provably safe, fair mode forgives only an enclosed guess") {
    const Picture rows{"*..0.*...",  //
                       ".....1.*."};
    CHECK(survives(rows, Action::Open, 0, 0));
    CHECK_FALSE(survives(rows, Action::Open, 7, 1));
}

TEST_CASE("a chord is forgiven as the guess that its flags are right") {
    CHECK(survives({"01*",  //
                    ".1f"},
                   Action::Chord, 1, 0));
    // The flag is on a cell that is provably safe.
    CHECK_FALSE(survives({"01*",  //
                          ".1f",  //
                          "..."},
                         Action::Chord, 1, 0));
}

TEST_CASE("a fair game is never lost by a player who guesses only when forced", "[slow]") {
    Random random(5);
    int forgiven = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        Game game(BoardSpec{.grid = {9, 9}, .mines = 25, .mode = Mode::Fair, .seed = seed});
        while (!game.is_over()) {
            const Position before = game.position();
            const Odds odds = odds_of(before);
            Move move{Action::Open, random.below(81)};
            while (odds.certainty[move.cell] != Certainty::Safe && !is_forced_guess(before, odds, move.cell))
                move.cell = random.below(81);
            forgiven += game.status() == Status::Playing && needs_dealer(game, move);
            const std::optional<Layout> layout = deal(game, move);
            REQUIRE(layout == deal(game, move));
            if (layout) game.lay(*layout);
            REQUIRE(game.position() == before);
            REQUIRE(game.layout().mine_count() == 25);
            game.apply(move);
        }
        REQUIRE(game.status() == Status::Won);
    }
    CHECK(forgiven > 100);
}

TEST_CASE("with no provably safe cell, any cell in doubt is a forced guess") {
    CHECK(is_forced({"1..", "...", "..."}, 3, 2, 2));
    CHECK_FALSE(is_forced({"1..", "...", "..."}, 3, 0, 0));
    CHECK_FALSE(is_forced({"3..", "...", "..."}, 5, 1, 1));
}

TEST_CASE("a 50/50 is forced if every cell that could still open touches both of its cells or neither") {
    const Picture rows{"..1001....",  //
                       "..10011..."};
    CHECK(is_forced(rows, 4, 1, 0));
    CHECK_FALSE(is_forced(rows, 4, 9, 0));
}

TEST_CASE("a region is not enclosed while the mine count could settle it") {
    // The corner is walled in by three mines, so it holds whatever the right side does not.
    const Picture rows{"..2001...",  //
                       "..2001...",  //
                       "221001..."};
    CHECK_FALSE(is_forced(rows, 6, 0, 0));
}

TEST_CASE("a forced guess could never have been proved by playing on") {
    Random random(6);
    int enclosed = 0;
    for (int round = 0; round < 1500; ++round) {
        const Grid grid{2 + random.below(4), 4 + random.below(2)};
        const Position position = random_position(grid, 2 + random.below(grid.cells() / 2), 0.7, random);
        const Odds odds = odds_of(position);
        if (std::ranges::count(odds.certainty, Certainty::Safe) == 0) continue;
        for (Pointer cell = 0; cell < grid.cells(); ++cell) {
            if (!is_forced_guess(position, odds, cell)) continue;
            ++enclosed;
            CAPTURE(round, cell);
            for (const Mined& mined : all_layouts(position))
                REQUIRE_FALSE(can_be_proved_later(position, Layout(grid, mined), cell));
        }
    }
    CHECK(enclosed > 50);
}

TEST_CASE("classic layouts are uniform") {
    check_first_deal_uniform({.grid = {3, 3}, .mines = 3}, 1,
                             [](const Layout& layout) { return !layout.has_mine(1); });
    check_first_deal_uniform({.grid = {4, 3}, .mines = 5, .first_click = FirstClick::Opening}, 0,
                             [](const Layout& layout) { return layout.value(0) == 0; });
}

TEST_CASE("no-guess layouts are uniform among all that need no guess") {
    const int mines = GENERATE(2, 4);  // With two, the first cell can show a number.
    check_first_deal_uniform({.grid = {4, 4}, .mines = mines, .mode = Mode::NoGuess}, 0,
                             [](const Layout& layout) { return naive_grade(layout, 0).has_value(); });
}

TEST_CASE("no-guess layouts are uniform within a grade") {
    const Grade grade = GENERATE(Grade::Easy, Grade::Medium, Grade::Hard);
    check_first_deal_uniform({.grid = {5, 4}, .mines = 3, .mode = Mode::NoGuess, .grade = grade}, 0,
                             [&](const Layout& layout) { return naive_grade(layout, 0) == grade; });
}

TEST_CASE("fair layouts are uniform among all that fit what is shown") {
    const Picture rows{"1*..",  //
                       "....",  //
                       ".*.*"};
    const auto guess_is_safe = [](const Layout& layout) { return !layout.has_mine(1); };
    check_uniform(layouts_where(fair_game(rows).position(), guess_is_safe), [&](Seed seed) {
        Game game = fair_game(rows, seed);
        play(game, {Action::Open, 1});
        return game.layout();
    });
}

TEST_CASE("a tracker does not change what is dealt") {
    Tracker tracker;
    int redrawn = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Game game(BoardSpec{.grid = {12, 12}, .mines = 45, .mode = Mode::Fair, .seed = seed});
        while (!game.is_over()) {
            tracker.follow(game.position());
            const Pointer safe = tracker.find_safe_cell({});
            const Move move{Action::Open, safe != no_cell ? safe : tracker.first_in_doubt()};
            redrawn += needs_dealer(game, move);
            REQUIRE(deal(game, move, tracker) == deal(game, move));
            play(game, move);
        }
        CHECK(game.status() == Status::Won);
    }
    CHECK(redrawn > 60);
}

TEST_CASE("moving few mines leaves uniform layouts uniform") {
    // Two components whose mines vary, and an interior.
    const Position position = position_from({"..1......1.",  //
                                             "1......1..."},
                                            4);
    const Pointer guess = GENERATE(1, 5);
    const std::vector<Layout> before =
        layouts_where(position, [&](const Layout& old) { return old.has_mine(guess); });
    Random chance(1);
    check_uniform(layouts_where(position, [&](const Layout& fresh) { return !fresh.has_mine(guess); }),
                  [&](Seed) {
                      Tracker tracker;
                      tracker.follow(position);
                      const Layout& old = before[chance.below(static_cast<int>(before.size()))];
                      Mined mined;
                      for (const std::uint8_t value : old.values()) mined.push_back(value == mine_value);
                      forgive_in_place(mined, guess, tracker, chance, {});
                      return Layout(position.grid, mined);
                  });
}

TEST_CASE("beside a large interior, moving few mines gives the odds that a fresh draw does", "[slow]") {
    // Each pair of numbers has one mine or two, so the interior's share varies.
    const Position position = position_from({".1.1.......1.1..",  //
                                             "................",  //
                                             "................"},
                                            GENERATE(7, 16));
    const Pointer guess = GENERATE(0, 2);
    constexpr int trials = 20'000;
    Random chance(2);
    std::vector<int> moved(position.tiles.size());
    std::vector<int> fresh(position.tiles.size());
    for (int done = 0; done < trials;) {
        const Layout old = sample_layout(position, {}, chance).value();
        if (!old.has_mine(guess)) continue;
        Mined mined;
        for (const std::uint8_t value : old.values()) mined.push_back(value == mine_value);
        Tracker tracker;
        tracker.follow(position);
        forgive_in_place(mined, guess, tracker, chance, {});
        const Layout drawn = sample_layout(position, std::array{guess}, chance).value();
        for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
            moved[cell] += mined[cell];
            fresh[cell] += drawn.has_mine(cell);
        }
        ++done;
    }
    CHECK(std::ranges::fold_left(moved, 0, std::plus{}) == position.mines * trials);
    for (const auto [one, other] : std::views::zip(moved, fresh))
        CHECK(std::abs(one - other) <= 4 * std::sqrt(one + other));
}
