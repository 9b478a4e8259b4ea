#include "solver/pace/slips.hpp"

#include <catch_adapter.hpp>

#include "solver/coach/drills.hpp"
#include "support/mouse_player.hpp"
#include "support/pictured_games.hpp"
#include "text/reviews.hpp"

using namespace mines;
using testing::MousePlayer;

namespace {

Loss loss_of(const Recording& recording) {
    return with_slip(explain_loss(recording), recording).value_or(Loss{});
}

std::size_t drills_of(const Recording& recording) {
    return drills_from(recording, with_slips(review(recording), recording)).size();
}

}  // namespace

TEST_CASE("a mine hit by a misclick is a slip, and gives no drill") {
    const Recording start = testing::playing({"*.*.*.*", "*..*..*", "1111111"}).recording();
    const Recording slipped = MousePlayer(start).go(10, {-7, 0}).left().recording();
    CHECK(loss_of(slipped).better == 9);
    CHECK(text::sentence_of(loss_of(slipped)).starts_with("A slip: your click"));
    CHECK(drills_of(slipped) == 0);

    const Recording misread = MousePlayer(start).go(10).left().recording();
    CHECK(loss_of(misread).cause == Loss::Cause::ProvableMine);
    CHECK(drills_of(misread) == 1);
}

TEST_CASE("a chord on a flag that slipped is a slip too") {
    MousePlayer player(testing::playing({"*.*.*", "1*...", "111.."}).recording());
    const Recording recording = player.go(7, {-7, 0}).right().go(12).both().recording();
    CHECK(text::sentence_of(loss_of(recording)).starts_with("A slip: a flag"));
    CHECK(loss_of(recording).better == no_cell);
    CHECK(drills_of(recording) == 0);
}
