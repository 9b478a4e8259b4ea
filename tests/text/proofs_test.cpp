#include "text/proofs.hpp"

#include <catch_adapter.hpp>
#include <set>

#include "records/formats/files.hpp"
#include "support/brute_force.hpp"
#include "support/pictures.hpp"
#include "support/samples.hpp"
#include "text/lessons.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

using Sentences = std::vector<std::string>;

Advice advice_for(const Picture& rows, int mines) { return advise(position_from(rows, mines)); }

Sentences told(const Proof& proof) {
    Sentences sentences;
    for (const ProofStep& step : proof.steps) sentences.push_back(text::sentence_of(step));
    return sentences;
}

Sentences told(const Picture& rows, int mines) {
    return told(advice_for(rows, mines).hint.value_or(Proof{}));
}

bool is_well_formed(const std::string& sentence) {
    const auto has = [&](const char* part) { return sentence.contains(part); };
    return sentence.ends_with('.') && sentence.front() >= 'A' && sentence.front() <= 'Z' && !has("{") &&
           !has("  ") && !has(" 1 mines") && !has(" 0 m") && !has("this are") && !has("both is") &&
           !has("cells is");
}

}  // namespace

TEST_CASE("a proof is told by its lights, or written with coordinates") {
    CHECK(told({"1.1.."}, 2) ==
          Sentences{"This 1 has only one unopened neighbour, so this is a mine.",
                    "This 1 already touches one mine, so its other neighbour is safe."});
    CHECK(text::written_advice(advice_for({"1.1.."}, 2)) ==
          "Cell (3,0) is safe. The 1 at (0,0) has only one unopened neighbour, so (1,0) is a mine. "
          "The 1 at (2,0) already touches one mine, so (3,0) is safe.");
}

TEST_CASE("beside a right flag, the proof is one sentence") {
    CHECK(told({"1F1.."}, 2) ==
          Sentences{"This 1 already touches one mine, so its other neighbour is safe."});
}

TEST_CASE("the count is told from what the screen shows") {
    CHECK(told({"1...", "...."}, 1) ==
          Sentences{"The board has one mine in all.",
                    "To fit this 1, there must be exactly one mine in the outlined cells.",
                    "No mine is left for anywhere else, so all the other unopened cells are safe."});
    CHECK(told({"3F...", "FF...", "....1"}, 4).at(0) == "The counter says that one mine is left.");
    CHECK(told({"1F..", "...."}, 1).at(0) ==
          "The counter shows 0. Without the unproved flag on the outlined cell, it would show 1.");
}

TEST_CASE("a reduced pattern shows its subtraction") {
    const std::string sum =
        "Subtract the mines already found (2−1=1, 3−1=2, 2−1=1), and 2-3-2 becomes the 1-2-1 pattern.";
    for (const char* row : {"1.1", "1F1"}) {
        const Advice advice = advice_for({"...", "...", "232", row}, 4);
        CHECK(text::sentence_of(advice) == "Look at these numbers. " + sum);
        CHECK_THAT(text::written_advice(advice), ContainsSubstring(sum));
    }
}

TEST_CASE("a chain passes its bounds on") {
    const Proof proof = example_for({Pattern::Chain}).proof;
    CHECK(told(proof) == Sentences{"This 1 allows at most one mine in the outlined cells.",
                                   "That leaves this 2 room for only one mine outside the outlined cells. It "
                                   "needs 2 mines, so at least one is inside.",
                                   "This 1 needs just one mine and gets that from the outlined cells, so its "
                                   "other neighbours are safe."});
    CHECK(text::label_of(proof.steps.back().groups.at(0)) == "≤1");
    CHECK(text::label_of(proof.steps.back().groups.at(1)) == "≥1");
}

TEST_CASE("advice without a proof says why there is none") {
    CHECK_THAT(text::sentence_of(advice_for({"..", "11"}, 1)),
               ContainsSubstring("its risk of a mine is 50%."));
    CHECK(text::written_advice(advice_for({"..", "11"}, 1)) == "No cell is provably safe.");
    CHECK_THAT(text::sentence_of(advice_for({"1F..", "F..."}, 2)),
               ContainsSubstring("too many for the 1 beside them."));
    CHECK(
        text::written_advice(advice_for({"1.1F."}, 2)).starts_with("The flag at (3,0) is wrong. Cell (3,0)"));
}

TEST_CASE("every kind of step makes a whole sentence, and a lone cell is never a group") {
    Random random(5);
    std::set<ProofStep::Kind> kinds;
    for (int round = 0; round < 1500; ++round) {
        const Grid grid{4 + random.below(3), 4};
        Position position = random_position(grid, 3 + random.below(6), 0.2 + 0.4 * random.fraction(), random);
        for (std::uint8_t& tile : position.tiles) {
            if (tile == Position::hidden && random.below(5) == 0) tile = Position::flagged;
        }
        for (Pointer cell = 0; cell < grid.cells(); ++cell) {
            const std::optional<Proof> proof = prove(position, cell);
            if (!proof) continue;
            const std::string written = text::written_proof(*proof);
            INFO(written);
            bool reads_well = is_well_formed(written) && !written.contains("outlined");
            for (const ProofStep& step : proof->steps) {
                kinds.insert(step.kind);
                const std::string sentence = text::sentence_of(step);
                reads_well &= is_well_formed(sentence);
                reads_well &= step.outlined.size() != 1 || !sentence.contains("inside");
            }
            REQUIRE(reads_well);
        }
    }
    // All but the last resort, which only a position past the budget needs.
    CHECK(kinds.size() == static_cast<std::size_t>(ProofStep::Kind::MissesCount));
    CHECK(is_well_formed(text::sentence_of(ProofStep{.kind = ProofStep::Kind::CasesWithCount, .safe = {0}})));
}

TEST_CASE("lessons and answers have their words") {
    for (const Lesson& lesson : course()) CHECK(is_well_formed(text::teaching_of(lesson)));
    CHECK(text::title_of(course().back()) == "Count the mines");
    const Drill drill{position_from({"1.1.....1.1"}, 3), Pattern::Single, 3};
    const auto reply = [&](Pointer cell) { return text::sentence_of(check_answer(drill, cell)); };
    CHECK(reply(7) == "That cell is provably safe.");
    CHECK(reply(1) == "That cell is a mine. Here is one that is provably safe.");
    CHECK(reply(5) == "That would be a guess (33% risk). Here is a cell that is provably safe.");
    CHECK(reply(no_cell) == "Here is a cell that is provably safe.");
}

SAMPLES_TEST_CASE("with 98 right flags, the hint starts from the one mine that is left", "") {
    const Position position = position_in(read_file(samples / "faults" / "one-mine-left.mine"));
    const Proof proof = advise(position).hint.value_or(Proof{});
    CHECK(told(proof).at(0) == "The counter says that one mine is left.");
    CHECK(proof.clues.size() == 1);
    CHECK(grounds_of(position, proof).clues.size() == 40);
}

SAMPLES_TEST_CASE("a long chain ends with all its groups on the board", "") {
    const Position position = position_in(read_file(samples / "faults" / "long-chain.mine"));
    const Proof proof = advise(position).hint.value_or(Proof{});
    CHECK(proof.steps.at(6).groups.size() == 5);
    CHECK(told(proof).at(5).ends_with("so this is a mine."));
}
