#include "solver/coach/hint.hpp"

#include <catch_adapter.hpp>

#include "rules/error.hpp"
#include "solver/coach/prover.hpp"
#include "support/pictures.hpp"
#include "support/tangles.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

using Cells = std::vector<Pointer>;
using Sentences = std::vector<std::string>;

Proof hint_for(const Picture& rows, int mines, Pointer near = no_cell) {
    const Advice advice = advise(position_from(rows, mines), near);
    REQUIRE(advice.hint);
    return advice.hint.value_or(Proof{});
}

Sentences sentences_of(const Proof& proof) {
    Sentences sentences;
    for (const ProofStep& step : proof.steps) sentences.push_back(step.sentence);
    return sentences;
}

}  // namespace

TEST_CASE("the proof of a single number starts with the mine that it uses, flagged or not") {
    for (const char* row : {"1.1..", "1F1.."}) {
        const Proof proof = hint_for({row}, 2);
        CHECK(proof.cell == 3);
        CHECK(proof.pattern == Pattern::Single);
        CHECK(proof.clues == Cells{0, 2});
        CHECK(sentences_of(proof) ==
              Sentences{"This 1 has only one unopened neighbour, so that is a mine.",
                        "This 1 already touches a mine, so its other neighbour is safe."});
        CHECK(proof.text ==
              "Cell (3,0) is safe. The 1 at (0,0) has only one unopened neighbour, so that is a mine: (1,0). "
              "The 1 at (2,0) already touches a mine, so its other neighbour is safe: (3,0).");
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
    CHECK(proof.is_reduced);
    CHECK_THAT(proof.text,
               ContainsSubstring("Once you subtract known mines, this is part of a 1-2-1 pattern."));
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
    CHECK(proof.uses_mine_count);
    CHECK(proof.pattern == Pattern::MineCount);
    CHECK(proof.clues == Cells{0});
    CHECK(sentences_of(proof) ==
          Sentences{"The board has one mine in all.", "This 1 puts exactly one mine in the outlined cells.",
                    "That leaves no mines for anywhere else, so every other unopened cell is safe."});
}

TEST_CASE("a wrong flag is pointed out before anything else") {
    const Advice advice = advise(position_from({"1.1.....F1.1"}, 3), 0);
    CHECK(advice.kind == Advice::Kind::WrongFlag);
    CHECK(advice.look_at == Cells{8});
}

TEST_CASE("a flag that might be wrong is not built on") {
    const Advice advice = advise(position_from({"1F..", "...."}, 2));
    CHECK(advice.kind == Advice::Kind::Guess);
    CHECK(advice.flag_warning.empty());
}

TEST_CASE("too many flags are pointed out even when none is provably the wrong one") {
    const Advice advice = advise(position_from({"1F..", "F..."}, 2));
    CHECK(advice.suspect_flags == Cells{1, 4});
    CHECK_FALSE(advice.flag_warning.empty());
}

TEST_CASE("with nothing provable, the advice is a guess and its odds") {
    const Advice advice = advise(position_from({"..", "11"}, 1));
    CHECK(advice.kind == Advice::Kind::Guess);
    CHECK(advice.cell < 2);
    CHECK(advice.risk == 0.5);
    CHECK(advice.sentence.find("50%") != std::string::npos);
}

TEST_CASE("there is advice before the first opening and after the last") {
    CHECK(advise(position_from({"..", ".F"}, 1)).kind == Advice::Kind::FirstMove);
    CHECK(advise(position_from({"11", "1."}, 1)).kind == Advice::Kind::Finished);
}

TEST_CASE("a safe cell is found however far it is from the player") {
    CHECK(hint_for({"1.1" + std::string(500, '.')}, 100, 502).cell == 3);
}

TEST_CASE("the last-resort proof cites every number in play, and the mine count") {
    const Position position = position_from({"01...", "01..."}, 1);
    const Proof proof = coach::Prover(position, {}).by_everything({4, coach::Fact::Safe});
    CHECK(proof.clues == Cells{1, 6});
    CHECK(proof.uses_mine_count);
    CHECK(
        sentences_of(proof) ==
        Sentences{"Try each way of placing mines in the outlined cells that fits these numbers and the mine "
                  "count: in every one, this cell is safe."});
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
