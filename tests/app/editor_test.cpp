#include "player.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("the editor gives live odds, points at a contradiction, undoes and copies") {
    Player player;
    player.perform(Command::EditPosition);
    player.perform(app::ResizePosition{{3, 2}, 2});
    player.click(3);
    player.click(5);
    player.perform(app::PickBrush{2, 4});
    CHECK(player.view().board.heat[0] == app::heat::mine);
    CHECK(player.view().board.heat[1] == app::heat::safe);

    player.perform(app::PickBrush{3, 4});
    CHECK(player.banner().headline == "This cannot be");
    CHECK(player.view().board.marks.cells.size() == 2);
    CHECK(player.view().board.heat.empty());
    player.perform(Command::Undo);

    player.perform(app::ResizePosition{{3, 2}, 1});
    player.choose("Use 2 mines");
    player.click(0, Input::RightDown);
    player.perform(Command::CopyCode);
    CHECK(player.copied_text() == "3x2x2\nFHH\n121\n");
}

TEST_CASE("one stroke of the brush is one step to undo") {
    Player player;
    player.perform(Command::EditPosition);
    const Position blank = player.position_on_show();
    player.perform(app::UseMouse{Input::LeftDown, player.place_of(0)});
    for (const Pointer cell : {1, 2}) player.perform(app::UseMouse{Input::Motion, player.place_of(cell)});
    player.perform(app::UseMouse{Input::LeftUp, player.place_of(2)});
    player.perform(app::UseMouse{Input::Motion, player.place_of(3)});
    CHECK(std::ranges::count(player.position_on_show().tiles, 1) == 3);
    player.perform(Command::Undo);
    CHECK(player.position_on_show() == blank);
}

TEST_CASE("a pasted grid of digits opens in the editor, with a mine count that fits it") {
    Player player;
    player.perform(app::OpenText{"HHH\r\n3H3\r\nHHH\r\n"});
    REQUIRE(player.view().editor);
    CHECK(player.view().dashboard.spec.mines >= 3);
    CHECK_FALSE(player.view().board.heat.empty());
    CHECK_THAT(player.banner().text, ContainsSubstring("estimates"));
}

TEST_CASE("a position that was closed is there when the editor is opened again") {
    Player player;
    player.perform(Command::EditPosition);
    player.click(3);
    const Position painted = player.position_on_show();
    player.perform(Command::NewGame);
    player.perform(Command::EditPosition);
    CHECK(player.position_on_show() == painted);
}

TEST_CASE("nothing is called safe on the strength of a guessed mine count") {
    Player player;
    player.perform(app::OpenText{"1??\n???\n"});
    const Position pasted = player.position_on_show();
    REQUIRE(pasted.mines == 1);
    player.perform(Command::Back);
    player.perform(Command::EditPosition);
    CHECK(player.view().board.heat[2] == 20);
    player.perform(Command::Hint);
    CHECK(player.banner().headline == "No hint");
    player.perform(Command::Hint);
    player.choose("Use 1 mine");
    CHECK(player.view().board.heat[2] == app::heat::safe);

    player.perform(app::OpenText{"01?\n01?\n"});
    player.perform(Command::Undo);
    CHECK(player.position_on_show() == pasted);
}
