#include "solver/boards/no_guess.hpp"

#include <catch_adapter.hpp>

#include "rules/error.hpp"
#include "rules/score.hpp"
#include "solver/boards/cost_model.hpp"
#include "solver/boards/daily.hpp"
#include "solver/boards/naive_player.hpp"
#include "solver/boards/repair.hpp"
#include "support/pictures.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

BoardSpec no_guess(int width, int height, int mines, Seed seed = 0, std::optional<Grade> grade = {}) {
    return {.grid = {width, height}, .mines = mines, .mode = Mode::NoGuess, .grade = grade, .seed = seed};
}

// The board must exist.
Layout board_of(const BoardSpec& spec, Pointer first) {
    return no_guess_layout(spec, first).value_or(Layout());
}

std::optional<Grade> grade_of_picture(const Picture& rows) {
    const Game game = game_from(rows);
    return grade_of(game.layout(), game.first_cell());
}

void check_board(const BoardSpec& spec, Pointer first) {
    CAPTURE(spec.grid.width, spec.grid.height, spec.mines, spec.seed, first);
    const Layout layout = board_of(spec, first);
    REQUIRE(layout.mine_count() == spec.mines);
    const std::optional<Grade> grade = naive_grade(layout, first);
    REQUIRE(grade);
    REQUIRE((!spec.grade || grade == spec.grade));
}

std::uint64_t fingerprint_with(std::uint64_t fingerprint, const Layout& layout) {
    for (const std::uint8_t value : layout.values()) fingerprint = Random::scramble(fingerprint + value + 1);
    return fingerprint;
}

Effort cancelled_effort() {
    std::stop_source source;
    source.request_stop();
    return {source.get_token()};
}

}  // namespace

TEST_CASE("a board's grade is the hardest step it needs") {
    CHECK(grade_of_picture({"0..",  //
                            "..*",  //
                            "..."}) == Grade::Medium);
    CHECK(grade_of_picture({"0...",  //
                            "....",  //
                            "..*.",  //
                            "...."}) == Grade::Easy);
    CHECK(grade_of_picture({"0.*.",  //
                            "..*."}) == Grade::Hard);
    CHECK_FALSE(grade_of_picture({"0.*",  //
                                  "..."}));
    CHECK_FALSE(grade_of(game_from({"*.", ".."}).layout(), 0));
}

TEST_CASE("grades agree with a naive player on random boards") {
    Random random(1);
    std::array<int, 3> seen{};
    for (int round = 0; round < 3000; ++round) {
        const Grid grid{2 + random.below(8), 2 + random.below(8)};
        const BoardSpec spec{.grid = grid,
                             .mines = 1 + random.below(round % 10 == 0 ? grid.cells() - 1 : grid.cells() / 4),
                             .first_click = round % 4 == 0 ? FirstClick::Safe : FirstClick::Opening,
                             .seed = random.next()};
        const Pointer first = random.below(grid.cells());
        const Layout layout = random_layout(spec, first);
        const std::optional<Grade> grade = grade_of(layout, first);
        CAPTURE(round);
        REQUIRE(grade == naive_grade(layout, first));
        if (grade) ++seen[static_cast<int>(*grade)];
    }
    CHECK(std::ranges::min(seen) > 100);
}

TEST_CASE("every level has boards of every grade, from any first cell") {
    Random random(2);
    for (const Level& level : levels) {
        for (const std::optional<Grade> grade :
             {std::optional<Grade>(), {Grade::Easy}, {Grade::Medium}, {Grade::Hard}}) {
            const BoardSpec spec =
                no_guess(level.grid.width, level.grid.height, level.mines, random.next(), grade);
            check_board(spec, random.below(level.grid.cells()));
        }
    }
}

TEST_CASE("dense, narrow and nearly full boards fall to logic") {
    for (Seed seed = 0; seed < 10; ++seed) {
        check_board(no_guess(30, 16, 170, seed), 255);
        check_board(no_guess(30, 16, 240, seed), 255);
        check_board(no_guess(30, 16, 470, seed), 255);
        check_board(no_guess(8, 8, 40, seed), 0);
        check_board(no_guess(3, 50, 30, seed), 76);
        check_board(no_guess(9, 9, 77, seed), 0);
        check_board(no_guess(9, 9, 80, seed), 40);
        check_board(no_guess(2, 2, 3, seed), 1);
    }
}

TEST_CASE("any number of safe cells will do, once there is room for an opening") {
    for (const Pointer first : {0, 10, 19, 200, 210, 399}) {
        const int opening = Grid{20, 20}.neighbours(first).size() + 1;
        for (int safe = opening; safe < opening + 12; ++safe)
            check_board(no_guess(20, 20, 400 - safe, safe), first);
    }
}

TEST_CASE("a grade is honoured where random boards seldom have it", "[slow]") {
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
        check_board(no_guess(16, 16, 110, 3, grade), 0);
        check_board(no_guess(16, 16, 200, 5, grade), 136);
        check_board(no_guess(40, 40, 6, 4, grade), 820);
    }
}

TEST_CASE("a nearly full board can be hard from a corner", "[slow]") {
    for (Seed seed = 0; seed < 12; ++seed) check_board(no_guess(12, 10, 100, seed, Grade::Hard), 0);
}

TEST_CASE("a repaired board falls to logic without being checked") {
    Random random(3);
    int repaired = 0;
    for (int round = 0; round < 400; ++round) {
        const Grid grid{3 + random.below(12), 4 + random.below(12)};
        const int mines = 1 + random.below(grid.cells() - 9);
        const Pointer first = random.below(grid.cells());
        const Grade limit = round % 2 == 0 ? Grade::Easy : Grade::Medium;
        std::vector<std::uint8_t> mined(grid.cells());
        scatter_mines(mined, mines, safe_zone(grid, mines, FirstClick::Opening, first), random);
        boards::Sweeper sweeper(grid);
        sweeper.start(mined, mines, first);
        if (!boards::repair(sweeper, limit, random, {})) continue;
        ++repaired;
        const Layout layout(grid, sweeper.mined());
        CAPTURE(round);
        REQUIRE(layout.mine_count() == mines);
        REQUIRE(naive_grade(layout, first).value_or(Grade::Hard) <= limit);
    }
    CHECK(repaired > 300);
}

TEST_CASE("repair herds mines into neither corners nor clumps") {
    constexpr int boards = 300;
    int bbbv = 0;
    int corners = 0;
    for (Seed seed = 0; seed < boards; ++seed) {
        const Layout layout = board_of(no_guess(30, 16, 170, seed), 255);
        bbbv += measure(layout).bbbv;
        for (const Pointer corner : {0, 29, 450, 479}) corners += layout.has_mine(corner);
    }
    CHECK(bbbv >= 220 * boards);
    CHECK(corners / (4.0 * boards) == Approx(170.0 / 480).margin(0.07));
}

TEST_CASE("the standard levels are drawn uniformly") {
    for (const Level& level : levels) {
        CHECK(boards::is_rejection_affordable({.grid = level.grid, .mines = level.mines}));
    }
}

TEST_CASE("a huge board is made, with progress", "[slow]") {
    const BoardSpec spec = no_guess(1000, 1000, 200'000);
    std::atomic<float> progress = 0;
    const Layout layout = no_guess_layout(spec, 0, {.progress = &progress}).value_or(Layout());
    REQUIRE(layout.mine_count() == spec.mines);
    CHECK(grade_of(layout, 0) == Grade::Medium);
    CHECK(progress > 0.9F);
}

TEST_CASE("the first cell may show a number only if the first click allows it") {
    // From a corner of this board, an opening leaves a 50/50, and a 1 proves the far end safe.
    BoardSpec spec = no_guess(3, 2, 1);
    CHECK(board_of(spec, 0).value(0) == 1);
    spec.first_click = FirstClick::Opening;
    CHECK_THROWS_AS(no_guess_layout(spec, 0), Error);
}

TEST_CASE("an impossible board gets an error, and a mine count that works") {
    BoardSpec spec = no_guess(9, 9, 78);
    CHECK_THROWS_WITH(no_guess_layout(spec, 40),
                      "could not make any no-guess board of 9x9 with 78 mines that starts at 4,4");
    spec.mines = mines_to_offer(spec, 40).value_or(0);
    CHECK(spec.mines == 72);
    check_board(spec, 40);
    CHECK_FALSE(mines_to_offer(no_guess(2, 2, 2), 0));
}

TEST_CASE("on every small board, a refusal gives no advice, and a count on offer works with any seed") {
    const Grid grid = GENERATE(Grid{2, 2}, Grid{3, 2}, Grid{2, 4}, Grid{5, 2}, Grid{3, 3}, Grid{4, 3});
    const std::optional<Grade> grade =
        GENERATE(std::optional<Grade>(), Grade::Easy, Grade::Medium, Grade::Hard);
    const FirstClick first_click = GENERATE(FirstClick::Safe, FirstClick::Opening);
    int refusals = 0;
    // The other cells mirror these.
    for (Pointer first = 0; first < grid.cells(); ++first) {
        if (grid.x_of(first) * 2 >= grid.width || grid.y_of(first) * 2 >= grid.height) continue;
        for (int mines = 1; mines < grid.cells(); ++mines) {
            BoardSpec spec = no_guess(grid.width, grid.height, mines, 1, grade);
            spec.first_click = first_click;
            try {
                check_board(spec, first);
            } catch (const Error& error) {
                ++refusals;
                REQUIRE(std::string_view(error.what()).ends_with(std::to_string(grid.y_of(first))));
                const std::optional<int> fewer = mines_to_offer(spec, first);
                if (!fewer) continue;
                REQUIRE(*fewer < mines);
                spec.mines = *fewer;
                for (spec.seed = 1; spec.seed <= 3; ++spec.seed) check_board(spec, first);
            }
        }
    }
    CHECK(refusals > 0);
}

TEST_CASE("3x3 has no lower count to offer from its centre") {
    CHECK_THROWS_WITH(no_guess_layout(no_guess(3, 3, 2), 4),
                      "could not make any no-guess board of 3x3 with 2 mines that starts at 1,1");
    CHECK_FALSE(mines_to_offer(no_guess(3, 3, 2), 4));
}

TEST_CASE("making a large board pauses often, and pausing changes nothing") {
    static int pauses = 0;
    const BoardSpec spec = no_guess(300, 300, 9000);
    const Layout layout = board_of(spec, 0);
    CHECK(no_guess_layout(spec, 0, {.pause = [] { ++pauses; }}) == layout);
    pauses = 0;
    CHECK(grade_of(layout, 0, {.pause = [] { ++pauses; }}));
    CHECK(pauses > 40);
}

TEST_CASE("cancelled work gives nothing, and no error") {
    CHECK_FALSE(no_guess_layout(no_guess(30, 16, 99), 0, cancelled_effort()));
    CHECK_FALSE(no_guess_layout(no_guess(30, 16, 240), 0, cancelled_effort()));
    CHECK_FALSE(mines_to_offer(no_guess(9, 9, 78), 40, cancelled_effort()));
    CHECK_FALSE(no_guess_share(no_guess(30, 16, 99), cancelled_effort()));
}

TEST_CASE("the share of boards that need no guess") {
    const NoGuessShare expert = no_guess_share(no_guess(30, 16, 99)).value_or(NoGuessShare{});
    CHECK(expert.fraction == Approx(0.156).margin(0.03));
    CHECK_FALSE(no_guess_share(no_guess(2000, 2000, 1000)));
    CHECK(expert.bound == NoGuessShare::Bound::None);
    CHECK(NoGuessShare::of_sample(0, 1000).fraction == Approx(0.003));
    CHECK(NoGuessShare::of_sample(0, 1000).bound == NoGuessShare::Bound::Upper);
    CHECK(NoGuessShare::of_sample(30, 30).fraction == Approx(0.9));
    CHECK(NoGuessShare::of_sample(30, 30).bound == NoGuessShare::Bound::Lower);
}

TEST_CASE("seeds give the same no-guess boards on every platform") {
    std::uint64_t fingerprint = 0;
    for (Seed seed = 1; seed <= 50; ++seed) {
        for (const int mines : {99, 170, 240})
            fingerprint = fingerprint_with(fingerprint, board_of(no_guess(30, 16, mines, seed), 255));
    }
    CHECK(fingerprint == 0x9b6e715929738e86U);
}

// A change to the cost model that fails this gives new boards to seeds that players have kept.
TEST_CASE("each size changes from drawing to repair at the same mine count on every platform") {
    std::uint64_t fingerprint = 0;
    for (int width = 2; width <= 300; width += 1 + width / 8) {
        for (int height = 2; height <= width; height += 1 + height / 8) {
            for (const std::optional<Grade> grade : {std::optional<Grade>(), {Grade::Easy}}) {
                BoardSpec spec{.grid = {width, height}, .mines = 1, .grade = grade};
                while (spec.mines < spec.grid.cells() && boards::is_rejection_affordable(spec)) ++spec.mines;
                fingerprint = Random::scramble(fingerprint + spec.mines);
            }
        }
    }
    CHECK(fingerprint == 0xeba503fb81e1d884U);
}

TEST_CASE("a date gives the same daily board on every platform, and each day another") {
    using namespace std::chrono;
    std::uint64_t fingerprint = 0;
    Layout yesterday;
    for (sys_days day = 2028y / February / 1; day < sys_days(2028y / April / 1); day += days(1)) {
        const DailyBoard daily = daily_board(day);
        const Layout layout = board_of(daily.spec, daily.first);
        REQUIRE(naive_grade(layout, daily.first) == Grade::Medium);
        REQUIRE(layout != yesterday);
        fingerprint = fingerprint_with(fingerprint + daily.first, layout);
        yesterday = layout;
    }
    CHECK(fingerprint == 0xbda6608267adc927U);
}
