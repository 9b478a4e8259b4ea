#include "solver/coach/review.hpp"

#include <catch_adapter.hpp>

#include "solver/bot/best_move.hpp"
#include "solver/coach/drills.hpp"
#include "solver/coach/hint.hpp"
#include "solver/odds/forced.hpp"
#include "support/brute_force.hpp"
#include "support/pictured_games.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

GradedMove grade(const Picture& rows, Pointer cell) {
    const Review graded = review(playing(rows).open(cell).recording());
    REQUIRE(graded.moves.size() == 1);
    return graded.moves.front();
}

Loss loss_by(const Picture& rows, Pointer cell) {
    const std::optional<Loss> loss = explain_loss(playing(rows).open(cell).recording());
    REQUIRE(loss);
    return loss.value_or(Loss{});
}

// Cell 1 is provably a mine and cell 3 provably safe; cells 4 to 7 hold one mine.
const Picture corridor{"1*1...*."};

}  // namespace

TEST_CASE("each verdict has its fixture") {
    CHECK(grade(corridor, 3).verdict == Verdict::Proven);

    const GradedMove needless = grade(corridor, 5);
    CHECK(needless.verdict == Verdict::NeedlessGuess);
    CHECK(needless.better == 3);

    const GradedMove blunder = grade(corridor, 1);
    CHECK(blunder.verdict == Verdict::Blunder);
    CHECK(blunder.fatal);

    const GradedMove forced = grade({"*.", "11"}, 1);
    CHECK(forced.verdict == Verdict::ForcedGuess);
    CHECK(forced.risk == 0.5);
    CHECK(forced.better == no_cell);
}

TEST_CASE("a guess in an enclosed 50/50 is forced although safe cells remain") {
    const GradedMove move = grade({"*.", "11", "00", "11", "*1", "11", ".."}, 1);
    CHECK(move.verdict == Verdict::ForcedGuess);
    CHECK(move.better == no_cell);
}

TEST_CASE("a chord is one opening, graded on the cells that it opens") {
    CHECK(grade({"1F1...*."}, 2).verdict == Verdict::Proven);
    CHECK(grade({"1*1f..*."}, 2).verdict == Verdict::Blunder);
    const GradedMove guess = grade({"1F.", "...", "..*"}, 0);
    CHECK(guess.verdict == Verdict::ForcedGuess);
    CHECK(std::abs(guess.risk - 2.0 / 3) < 1e-9);
}

TEST_CASE("a loss has a cause, and cells to mark") {
    const Loss mine = loss_by(corridor, 1);
    CHECK(mine.cause == Loss::Cause::ProvableMine);
    CHECK(mine.clues == std::vector{0});
    CHECK(mine.proof.value_or(Proof{}).cell == 1);

    const Loss needless = loss_by(corridor, 6);
    CHECK(needless.cause == Loss::Cause::NeedlessGuess);
    CHECK(needless.mine == 6);
    CHECK(needless.better == 3);

    const Loss flag = loss_by({"1*1f..*."}, 2);
    CHECK(flag.cause == Loss::Cause::WrongFlag);
    CHECK(flag.wrong_flags == std::vector{3});

    const Loss unlucky = loss_by({"*.", "11"}, 0);
    CHECK(unlucky.cause == Loss::Cause::ForcedGuess);

    const Loss rash = loss_by({"2*...", "*....", "....*"}, 1);
    CHECK(rash.cause == Loss::Cause::ForcedGuess);
    CHECK(rash.better != no_cell);

    const Loss rash_chord = loss_by({"1f...", "*....", "....*"}, 0);
    CHECK(rash_chord.cause == Loss::Cause::WrongFlag);
    CHECK(rash_chord.better == no_cell);

    CHECK_FALSE(explain_loss(playing(corridor).open(3).recording()));
}

TEST_CASE("a review times the moves and weighs the luck") {
    Recorder player(Recording{game_from({"1*...*.*.."}).layout()});
    player.open(0, Millis{9000}).open(2, Millis{1500}).flag(1).open(3, Millis{4000});
    const Review graded = review(player.recording());
    REQUIRE(graded.moves.size() == 2);
    CHECK(graded.moves[1].event == 3);
    CHECK(graded.moves[1].time == Millis{5500});
    CHECK(graded.hesitations == std::vector{1, 0});
    CHECK(graded.guesses_survived == 1);
    CHECK(graded.luck == Approx(0.75));
    CHECK(review(player.recording(), {}, Mode::Fair).luck == 1);
}

TEST_CASE("accuracy is the share of moves that were proven or forced") {
    CHECK_FALSE(review(playing(corridor).recording()).accuracy());
    CHECK(review(playing(corridor).open(5).open(3).recording()).accuracy() == 0.5);
    CHECK(review(playing({"*.", "11"}).open(0).recording()).accuracy() == 1.0);
}

TEST_CASE("the best deduction is the hardest that the player made") {
    CHECK_FALSE(review(playing(corridor).open(3).recording()).best_deduction);
    int agreed = 0;
    constexpr int games = 60;
    for (Seed seed = 0; seed < games; ++seed) {
        Recorder player({9, 9}, 17, seed);
        std::vector<Pattern> patterns;
        while (const std::optional<Proof> hint = advise(player.game().position()).hint) {
            patterns.push_back(hint->pattern);
            player.open(hint->cell);
        }
        const std::optional<BestDeduction> best = review(player.recording()).best_deduction;
        patterns.push_back(Pattern::Single);
        const Pattern hardest = std::ranges::max(patterns);
        agreed +=
            best ? best->pattern == hardest && patterns[best->move] == hardest : hardest == Pattern::Single;
    }
    // A cell can have several proofs, and the review does not look for the shortest.
    CHECK(agreed >= games * 8 / 10);
}

TEST_CASE("a cancelled review gives no verdict that it has not reached") {
    const std::stop_source stop;
    stop.request_stop();
    CHECK(review(playing(corridor).open(5).recording(), {stop.get_token()}).moves.empty());
}

TEST_CASE("past the solver's budget there is no verdict", "[slow]") {
    // Numbers on every other cell of every other row tangle the whole board together.
    const Grid grid{60, 60};
    const Layout layout = random_layout({.grid = grid, .mines = 1300, .seed = 1}, 0);
    std::vector<Pointer> open;
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (grid.x_of(cell) % 2 == 0 && grid.y_of(cell) % 2 == 0 && !layout.has_mine(cell))
            open.push_back(cell);
    }
    Recorder player(set_up(layout, open));
    Pointer mine = grid.centre();
    while (!layout.has_mine(mine)) ++mine;
    player.open(mine);
    CHECK(review(player.recording()).count(Verdict::Ungraded) == 1);
    CHECK(explain_loss(player.recording()).value_or(Loss{Loss::Cause::WrongFlag}).cause ==
          Loss::Cause::Unknown);
}

TEST_CASE("verdicts on random play agree with brute force") {
    Random random(3);
    for (Seed seed = 0; seed < 300; ++seed) {
        Recorder player({5, 4}, 5, seed);
        std::vector<Verdict> expected;
        while (!player.game().is_over()) {
            const Pointer cell = random.below(20);
            if (player.game().is_open(cell) || (player.game().layout().has_mine(cell) && random.below(4) > 0))
                continue;
            const Position position = player.game().position();
            const std::vector<Mined> layouts = all_layouts(position);
            const int mined = mine_tally(position, layouts)[cell];
            if (mined == 0 || mined == std::ssize(layouts)) {
                expected.push_back(mined == 0 ? Verdict::Proven : Verdict::Blunder);
            } else {
                expected.push_back(is_forced_guess(position, odds_of(position), cell)
                                       ? Verdict::ForcedGuess
                                       : Verdict::NeedlessGuess);
            }
            player.open(cell);
        }
        REQUIRE(std::ranges::equal(review(player.recording()).moves, expected, {}, &GradedMove::verdict));
    }
}

TEST_CASE("the bot never blunders or guesses needlessly", "[slow]") {
    int forced = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        Recorder bot({30, 16}, 99, seed);
        while (!bot.game().is_over()) bot.open(best_move(bot.game().position()));
        const Review graded = review(bot.recording());
        forced += graded.count(Verdict::ForcedGuess);
        REQUIRE(graded.count(Verdict::Proven) + graded.count(Verdict::ForcedGuess) ==
                std::ssize(graded.moves));
    }
    CHECK(forced > 30);
}

TEST_CASE("a needless guess and a stall become drills, and sound play does not") {
    const auto drills_of = [](const Recorder& player) {
        return drills_from(player.recording(), review(player.recording()));
    };
    CHECK(drills_of(playing(corridor).open(3)).empty());

    const std::vector<Drill> lost = drills_of(playing(corridor).open(6, Millis{700}));
    REQUIRE(lost.size() == 1);
    CHECK(lost[0].focus == 3);
    CHECK(lost[0].lost_game);
    CHECK(lost[0].time_lost == Millis{700});

    const std::vector<Drill> stalled = drills_of(playing({"1*1.*..*.1*1"}).open(3).open(8, Millis{6000}));
    REQUIRE(stalled.size() == 1);
    CHECK_FALSE(stalled[0].lost_game);
    CHECK(stalled[0].time_lost == Millis{6000});
}

TEST_CASE("a loss is filed under the pattern that explains it") {
    const auto pattern_of_loss = [](const Picture& rows, Pointer cell) {
        const Recording recording = playing(rows).open(cell).recording();
        const std::vector<Drill> drills = drills_from(recording, review(recording));
        REQUIRE(drills.size() == 1);
        CHECK(drills[0].lost_game);
        CHECK(check_answer(drills[0], drills[0].focus).proof.pattern == drills[0].pattern);
        return drills[0].pattern;
    };
    // One number gives the mine away, while the simplest safe cell takes a 1-1.
    const Picture wall{"*..*....**", "11111...*3"};
    REQUIRE(advise(game_from(wall).position()).hint.value_or(Proof{}).pattern == Pattern::OneOne);
    CHECK(pattern_of_loss(wall, 8) == Pattern::Single);
    CHECK(pattern_of_loss({"..*...", "*.*.**", ".2122."}, 10) == Pattern::OneTwo);
}

TEST_CASE("drills and the line about a loss agree on its pattern") {
    Random random(4);
    int losses = 0;
    for (Seed seed = 0; seed < 150; ++seed) {
        Recorder player({9, 9}, 17, seed);
        while (!player.game().is_over()) {
            const Pointer cell = random.below(81);
            if (player.game().is_open(cell) || player.game().cover(cell) == Cover::Flagged) continue;
            const bool is_mine = player.game().layout().has_mine(cell);
            is_mine&& random.below(4) > 0 ? player.flag(cell) : player.open(cell);
        }
        const std::optional<Proof> missed = explain_loss(player.recording()).value_or(Loss{}).proof;
        if (!missed) continue;
        ++losses;
        const std::vector<Drill> drills = drills_from(player.recording(), review(player.recording()));
        REQUIRE(drills.back().lost_game);
        REQUIRE(drills.back().pattern == missed->pattern);
        REQUIRE(check_answer(drills.back(), drills.back().focus).right);
    }
    CHECK(losses > 100);
}

TEST_CASE("drills from a large board are small and keep their pattern") {
    int stalls = 0;
    int drills = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        Recorder player({31, 31}, 200, seed);
        Advice advice = advise(player.game().position());
        for (; advice.hint && advice.hint->pattern == Pattern::Single;
             advice = advise(player.game().position(), advice.cell))
            player.open(advice.cell);
        if (!advice.hint) continue;
        ++stalls;
        player.open(advice.cell, Millis{8000});
        for (const Drill& drill : drills_from(player.recording(), review(player.recording()))) {
            ++drills;
            CHECK(drill.position.grid.cells() < 500);
            CHECK(drill.pattern != Pattern::Single);
            CHECK(check_answer(drill, drill.focus).right);
        }
    }
    CHECK(stalls > 30);
    CHECK(drills >= stalls * 9 / 10);
}

TEST_CASE("any provably safe cell answers a drill") {
    const Drill drill{position_from({"1.1.....1.1"}, 3), Pattern::Single, 3};
    CHECK(check_answer(drill, 7).right);
    CHECK(check_answer(drill, 7).proof.cell == 7);
    for (const Pointer wrong : {no_cell, 0, 1, 5}) {
        CHECK_FALSE(check_answer(drill, wrong).right);
        CHECK(check_answer(drill, wrong).proof.cell == 3);
    }
    CHECK_THROWS(check_answer({drill.position, Pattern::Single, 5}, 1));
}

TEST_CASE("missed drills come back soon, and known ones ever later") {
    using namespace std::chrono_literals;
    const std::chrono::sys_seconds now{1000s};
    const Schedule once = reschedule({}, true, now);
    CHECK(once == Schedule{1, now + 24h});
    CHECK(reschedule(once, true, now) == Schedule{2, now + 72h});
    CHECK(reschedule({50, now}, true, now).streak == 51);
    CHECK(reschedule({50, now}, false, now) == Schedule{0, now + 5min});
}

TEST_CASE("on a very large board, every guess is still graded exactly") {
    const Grid grid{300, 300};
    Recorder player(grid, grid.cells() / 5, 1);
    for (Pointer cell = 0; cell < grid.cells() / 8; ++cell) {
        if (player.game().can_open(cell) && !player.game().layout().has_mine(cell)) player.open(cell);
    }
    const Review graded = review(player.recording());
    REQUIRE(graded.count(Verdict::NeedlessGuess) > 100);  // More than get a look at the whole board.
    int guesses = 0;
    for (const GradedMove& move : graded.moves) {
        if (move.verdict != Verdict::NeedlessGuess || ++guesses % 10 != 0) continue;
        const Position position = play_back(player.recording(), move.event).game().position();
        const Odds odds = odds_of(position);
        CHECK(std::abs(move.risk - odds.probability[move.cell]) < 1e-10);
        CHECK(odds.certainty[move.better] == Certainty::Safe);
        CHECK_FALSE(is_forced_guess(position, odds, move.cell));
    }
}
