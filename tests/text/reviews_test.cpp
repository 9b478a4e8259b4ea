#include "text/reviews.hpp"

#include <catch_adapter.hpp>

#include "support/pictured_games.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

Review review_of(const Picture& rows, Pointer cell) { return review(playing(rows).open(cell).recording()); }

std::string verdict_on(const Picture& rows, Pointer cell) {
    return text::sentence_of(review_of(rows, cell).moves.at(0));
}

std::string loss_line(const Picture& rows, Pointer cell) {
    return text::sentence_of(explain_loss(playing(rows).open(cell).recording()).value_or(Loss{}));
}

// Cell 1 is provably a mine and cell 3 provably safe; cells 4 to 7 hold one mine.
const Picture passage{"1*1...*."};

}  // namespace

TEST_CASE("a move is told why it has its verdict") {
    CHECK(verdict_on(passage, 3) == "No risk: the 1 beside it had all its mines accounted for.");
    CHECK(verdict_on(passage, 5) == "A needless guess (25% risk): another cell was provably safe.");
    CHECK(verdict_on(passage, 1) == "A blunder: this was provably a mine.");
    CHECK_THAT(verdict_on({"1F1...*."}, 2), ContainsSubstring("this chord"));
    CHECK_THAT(verdict_on({"1*..", "...."}, 3), ContainsSubstring("the mine count"));
}

TEST_CASE("a loss is explained in one line") {
    CHECK(loss_line(passage, 1) == "A provable mine: the ringed number gave it away.");
    CHECK(loss_line({"1*.*", "...*"}, 1).starts_with("A forced guess (33% risk)."));
    CHECK(loss_line({"1***", "..**"}, 3) ==
          "A provable mine: the ringed number and the mine count gave it away.");
    CHECK(loss_line(passage, 6) == "A needless guess (25% risk): the ticked cell was provably safe.");
    CHECK(loss_line({"*.", "11"}, 0) == "A forced guess (50% risk). No other cell was clearly better.");
    CHECK(loss_line({"1*1f..*."}, 2) ==
          "A wrong flag: your chord trusted it. You could have told from the ringed numbers.");
    CHECK_THAT(loss_line({"2*...", "*....", "....*"}, 1),
               ContainsSubstring("The ringed cell was a safer choice"));
    CHECK_THAT(loss_line({"1f...", "*....", "....*"}, 0),
               ContainsSubstring("Another cell was a safer choice"));
}

TEST_CASE("a review sums up luck, accuracy and the best deduction") {
    const Review lucky = review(playing(passage).open(5).open(3).recording());
    CHECK(text::luck_sentence_of(lucky) == "The game survived one guess; the chance of that was 75%.");
    CHECK(text::accuracy_sentence_of(lucky) == "Accuracy 50%: one mistake in 2 moves.");
    CHECK(text::best_deduction_sentence_of(lucky).empty());

    const Review sound = review_of({"..*...", "*.*.**", ".2122."}, 7);
    CHECK(text::luck_sentence_of(sound) == "No luck was needed.");
    CHECK(text::accuracy_sentence_of(sound) == "Accuracy 100%: no mistakes.");
    CHECK(text::best_deduction_sentence_of(sound) == "The best deduction was at 0:00, from a 1-2 pattern.");
}
