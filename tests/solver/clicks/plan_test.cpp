#include "solver/clicks/plan.hpp"

#include <catch_adapter.hpp>
#include <unordered_set>

#include "rules/score.hpp"
#include "solver/clicks/anneal.hpp"
#include "solver/clicks/draft.hpp"
#include "solver/clicks/exact.hpp"
#include "solver/clicks/network.hpp"
#include "solver/clicks/random_boards.hpp"
#include "solver/clicks/zini.hpp"
#include "support/pictures.hpp"
#include "support/sample_clicks.hpp"
#include "support/samples.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// Every move must do something, and the last must win.
ClickPlan checked_plan(const Layout& layout) {
    ClickPlan plan = plan_clicks(layout).value_or(ClickPlan{});
    Game game(layout);
    REQUIRE(std::ranges::all_of(plan.moves, [&](const Move& move) { return game.apply(move); }));
    REQUIRE(game.status() == Status::Won);
    REQUIRE(plan.clicks() <= zini_of(layout).greedy);
    return plan;
}

// Breadth first through the rules' own games, so that it shares no idea with the planner.
int fewest_by_every_move(const Layout& layout) {
    std::vector<Game> games{Game(layout)};
    std::unordered_set<std::uint64_t> seen;
    for (int clicks = 1;; ++clicks) {
        std::vector<Game> next;
        for (const Game& game : games) {
            for (Pointer cell = 0; cell < layout.grid().cells(); ++cell) {
                const Move move{layout.has_mine(cell) ? Action::ToggleFlag : game.open_or_chord(cell), cell};
                if (opens(move) ? game.targets(move).size() == 0 : !game.can_open(cell)) continue;
                Game after = game;
                after.apply(move);
                if (after.status() == Status::Won) return clicks;
                std::uint64_t key = 0;
                for (const Cover cover : after.covers()) key = key * 2 + (cover != Cover::Hidden);
                if (seen.insert(key).second) next.push_back(std::move(after));
            }
        }
        games = std::move(next);
    }
}

int cost_of(const clicks::District& district, const clicks::Chords& chords) {
    clicks::Network network(district);
    int cost = 0;
    for (int site = 0; site < std::ssize(chords); ++site) {
        if (!chords[site]) continue;
        cost += network.cost_to_toggle(site);
        network.toggle(site);
    }
    return cost;
}

}  // namespace

TEST_CASE("a plan flags and chords where that is shorter") {
    const ClickPlan plan = checked_plan(game_from({"...", ".*.", "..."}).layout());
    CHECK(plan.clicks() == 5);
    CHECK(plan.is_proved_fewest);
    CHECK(checked_plan(game_from({"*..", "...", "..."}).layout()).moves ==
          std::vector<Move>{{Action::Open, 2}});
}

TEST_CASE("on small boards a plan is as short as a search of every move finds") {
    Random random(1);
    int chording = 0;
    for (int board = 0; board < 80; ++board) {
        CAPTURE(board);
        const Grid grid = std::array<Grid, 4>{{{4, 3}, {3, 5}, {4, 4}, {7, 2}}}[board % 4];
        const Layout layout = scattered_layout(grid, 1 + random.below(4), random);
        const ClickPlan plan = checked_plan(layout);
        REQUIRE(plan.is_proved_fewest);
        REQUIRE(plan.clicks() == fewest_by_every_move(layout));
        chording += plan.clicks() < measure(layout).bbbv;
    }
    CHECK(chording > 20);
}

TEST_CASE("annealing finds what the exact search proves, and a plan costs what they count") {
    Random random(2);
    int proved = 0;
    for (int board = 0; board < 100; ++board) {
        CAPTURE(board);
        const Layout layout = any_layout({12, 12}, random);
        const clicks::Terrain terrain(layout, {});
        const clicks::District district =
            clicks::Draft(terrain).district({0, 0, layout.grid().width, layout.grid().height});
        const std::optional<clicks::Chords> exact = search_exactly(district, {});
        if (!exact) continue;
        ++proved;
        REQUIRE(cost_of(district, anneal(district, 1000, {})) == cost_of(district, *exact));
        REQUIRE(checked_plan(layout).clicks() == measure(layout).bbbv + cost_of(district, *exact));
    }
    CHECK(proved > 80);
}

TEST_CASE("plans win boards of every shape and density, and large ones claim no proof") {
    Random random(3);
    const Grid grid = GENERATE(Grid{2, 400}, Grid{400, 2}, Grid{43, 22});
    for (const int mines : {1, grid.cells() / 12, grid.cells() / 5, grid.cells() / 2, grid.cells() - 1})
        CHECK_FALSE(checked_plan(scattered_layout(grid, mines, random)).is_proved_fewest);
}

TEST_CASE("a board of many tiles takes well under its ZiNi") {
    Random random(4);
    const Layout layout = scattered_layout({64, 64}, 820, random);
    CHECK(checked_plan(layout).clicks() < zini_of(layout).greedy * 0.975);
}

// A commit that changes this number changes the plans, and says why.
TEST_CASE("an Expert board has the same plan on every platform") {
    const ClickPlan plan = checked_plan(random_layout({.grid = {30, 16}, .mines = 99, .seed = 1}, 0));
    std::uint64_t fingerprint = 0;
    for (const Move& move : plan.moves) fingerprint = Random::scramble(fingerprint + move.cell + 1);
    CHECK(fingerprint == 0xd435ac98feef9078U);
    CHECK_FALSE(plan.is_proved_fewest);
}

TEST_CASE("a plan plays back as a recording with the same clicks") {
    const Layout layout = random_layout({.seed = 1}, 0);
    const ClickPlan plan = checked_plan(layout);
    const Play play = play_back(recording_of(layout, plan, Millis{250}));
    CHECK(play.game().status() == Status::Won);
    CHECK(play.clicks().total() == plan.clicks());
    CHECK(play.time() == Millis{250} * (plan.clicks() - 1));
}

TEST_CASE("cancelled planning gives nothing") {
    std::stop_source source;
    source.request_stop();
    CHECK_FALSE(plan_clicks(random_layout({}, 0), {source.get_token()}));
}

SAMPLES_TEST_CASE("plans are no longer than DeepChain's on the sample boards", "") {
    for (const Level& level : std::span(levels).subspan(1, 3)) {
        const std::vector<SampleClicks> boards = sample_clicks(samples, level.grid);
        CHECK_FALSE(boards.empty());
        for (const SampleClicks& board : boards)
            CHECK(checked_plan(board.layout).clicks() <= board.deep_chain);
    }
}
