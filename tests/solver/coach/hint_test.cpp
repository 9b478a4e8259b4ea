#include "solver/coach/hint.hpp"

#include <catch_adapter.hpp>

#include "rules/error.hpp"
#include "solver/coach/course.hpp"
#include "solver/coach/prover.hpp"
#include "solver/odds/tracker.hpp"
#include "support/hint_lengths.hpp"
#include "support/pictures.hpp"
#include "support/played_games.hpp"
#include "support/tangles.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

using Cells = std::vector<Pointer>;
using Kinds = std::vector<ProofStep::Kind>;
using enum ProofStep::Kind;

Proof hint_for(const Picture& rows, int mines, Pointer near = no_cell) {
    const Advice advice = advise(position_from(rows, mines), near);
    REQUIRE(advice.hint);
    return advice.hint.value_or(Proof{});
}

Kinds kinds_of(const Proof& proof) {
    Kinds kinds;
    for (const ProofStep& step : proof.steps) kinds.push_back(step.kind);
    return kinds;
}

}  // namespace

TEST_CASE("the proof of a single number starts with the mine that it uses") {
    const Proof proof = hint_for({"1.1.."}, 2);
    CHECK(proof.cell == 3);
    CHECK(proof.pattern == Pattern::Single);
    CHECK(proof.clues == Cells{0, 2});
    CHECK(kinds_of(proof) == Kinds{AllMines, AllSafe});
}

TEST_CASE("a provably right flag is simply known, though the grounds still prove it") {
    const Position position = position_from({"1F1.."}, 2);
    const Proof proof = hint_for({"1F1.."}, 2);
    REQUIRE(kinds_of(proof) == Kinds{AllSafe});
    CHECK(proof.steps[0].given_mines == Cells{1});
    CHECK(proof.clues == Cells{2});
    CHECK(grounds_of(position, proof).clues == Cells{0, 2});
    CHECK(kinds_of(prove(position, 1).value_or(Proof{})) == Kinds{AllMines});
}

TEST_CASE("the count starts from the counter") {
    const Proof proof = hint_for({"3F...", "FF...", "....1"}, 4);
    REQUIRE(kinds_of(proof) == Kinds{Counter, Total, RestSafe});
    CHECK(proof.steps[0].number == 1);
    CHECK(proof.clues.size() == 1);

    const Proof doubtful = hint_for({"1F..", "...."}, 1);
    CHECK(doubtful.steps[0].number == 0);
    CHECK(doubtful.steps[0].outlined == Cells{1});
    CHECK(doubtful.steps[0].count == 1);
}

TEST_CASE("each step of a chain keeps the groups before it") {
    const WorkedExample example = example_for({Pattern::Chain});
    const std::vector<ProofStep>& steps = example.proof.steps;
    REQUIRE(kinds_of(example.proof) == Kinds{AtMost, AtLeast, GroupIsEnough});
    const Group ceiling{steps[0].outlined, Group::Bound::AtMost, 1};
    const Group floor{steps[1].outlined, Group::Bound::AtLeast, 1};
    CHECK(steps[0].groups == std::vector{ceiling});
    CHECK(steps[1].groups == std::vector{ceiling, floor});
    CHECK(steps[2].groups == steps[1].groups);
}

TEST_CASE("with the provable mines flagged, most hints in hard Expert games take one step", "[slow]") {
    for (Seed seed = 0; seed < 3; ++seed) {
        const HintLengths lengths = hint_lengths(seed);
        CHECK(lengths.hints > 100);
        CHECK(lengths.of_one_step * 100 >= lengths.hints * 70);
    }
}

TEST_CASE("the patterns that players know are named") {
    CHECK(hint_for({"....", "....", "11.."}, 3).pattern == Pattern::OneOne);
    CHECK(hint_for({".....", ".....", ".122."}, 5).pattern == Pattern::OneTwo);
    CHECK(hint_for({"...", "...", "121"}, 3).pattern == Pattern::OneTwoOne);
    CHECK(hint_for({"....", "....", "1221"}, 4).pattern == Pattern::OneTwoTwoOne);
}

TEST_CASE("a pattern is named when known mines reduce the numbers to it") {
    const Proof proof = hint_for({"...", "...", "232", "1.1"}, 4);
    CHECK(proof.pattern == Pattern::OneTwoOne);
    CHECK(proof.named.value_or(NamedPattern{}).is_reduced());
}

TEST_CASE("the simplest deduction comes first, and the nearest among equals") {
    const Picture two_singles{"1.1.....1.1"};
    CHECK(hint_for(two_singles, 3, 0).cell == 3);
    CHECK(hint_for(two_singles, 3, 10).cell == 7);
    const Picture pair_and_single{".......111", "11.....1.1"};
    CHECK(hint_for(pair_and_single, 3, 0).pattern == Pattern::Single);
}

TEST_CASE("a deduction from the mine count is explained") {
    const Proof proof = hint_for({"1...", "...."}, 1);
    CHECK(proof.rests_on_count());
    CHECK(proof.pattern == Pattern::MineCount);
    CHECK(proof.clues == Cells{0});
    CHECK(kinds_of(proof) == Kinds{Counter, Total, RestSafe});
}

TEST_CASE("a wrong flag is pointed out before anything else") {
    const Advice advice = advise(position_from({"1.1.....F1.1"}, 3), 0);
    CHECK(advice.kind == Advice::Kind::WrongFlag);
    CHECK(advice.look_at == Cells{8});
}

TEST_CASE("a flag that might be wrong is not built on") {
    const Advice advice = advise(position_from({"1F..", "...."}, 2));
    CHECK(advice.kind == Advice::Kind::Guess);
    CHECK(advice.suspect_flags.empty());
}

TEST_CASE("too many flags are pointed out even when none is provably the wrong one") {
    const Advice advice = advise(position_from({"1F..", "F..."}, 2));
    CHECK(advice.suspect_flags == Cells{1, 4});
    CHECK(advice.overflagged_number == 1);
}

TEST_CASE("with nothing provable, the advice is a guess and its odds") {
    const Advice advice = advise(position_from({"..", "11"}, 1));
    CHECK(advice.kind == Advice::Kind::Guess);
    CHECK(advice.cell < 2);
    CHECK(advice.risk == 0.5);
}

TEST_CASE("the first cell is called safe only where the game guarantees it") {
    const Position untouched = position_from({"..", ".F"}, 1);
    CHECK(advise(untouched, no_cell, {}, FirstCell::Guaranteed).kind == Advice::Kind::FirstMove);
    const Advice given = advise(untouched, no_cell, {}, FirstCell::MayBeMine);
    CHECK(given.kind == Advice::Kind::Guess);
    CHECK(given.risk == 0.25);
    CHECK(advise(untouched).kind == Advice::Kind::Guess);
    CHECK(advise(position_from({"F.", ".."}, 1), no_cell, {}, FirstCell::Guaranteed).cell == 1);
}

TEST_CASE("there is advice after the last opening") {
    CHECK(advise(position_from({"11", "1."}, 1)).kind == Advice::Kind::Finished);
}

TEST_CASE("a safe cell is found however far it is from the player") {
    CHECK(hint_for({"1.1" + std::string(500, '.')}, 100, 502).cell == 3);
}

TEST_CASE("the last-resort proof cites every number in play, and the mine count") {
    const Position position = position_from({"01...", "01..."}, 1);
    const Proof proof = coach::Prover(position, {}).by_everything({4, coach::Fact::Safe});
    CHECK(proof.clues == Cells{1, 6});
    CHECK(proof.rests_on_count());
    CHECK(kinds_of(proof) == Kinds{CasesWithCount});
    CHECK(proof.steps.back().safe == Cells{4});
}

TEST_CASE("past the solver's budget, the advice does not claim that a guess is needed", "[slow]") {
    const Position position = tangled_game().position();
    const Advice advice = advise(position);
    CHECK(advice.kind == Advice::Kind::TooHard);
    CHECK(advice.cell == no_cell);
}

TEST_CASE("a cancelled hint proves nothing") {
    const std::stop_source stop;
    stop.request_stop();
    const Position position = position_from({"1.1.."}, 2);
    CHECK(advise(position, no_cell, {stop.get_token()}).kind == Advice::Kind::TooHard);
    CHECK_FALSE(prove(position, 3, {stop.get_token()}));
}

TEST_CASE("an impossible position is an error") {
    CHECK_THROWS_AS(advise(position_from({"3..", "1.."}, 2)), Error);
}

TEST_CASE("a tracker does not change the hints") {
    Tracker tracker;
    for (Seed seed = 0; seed < 20; ++seed) {
        Recorder player({9, 9}, 20, seed);
        while (!player.game().is_over()) {
            const Position position = player.game().position();
            const Advice kept = advise(position, tracker);
            const Advice fresh = advise(position);
            REQUIRE(kept.kind == fresh.kind);
            REQUIRE(kept.cell == fresh.cell);
            REQUIRE(kept.look_at == fresh.look_at);
            player.open(kept.cell);
        }
    }
}
