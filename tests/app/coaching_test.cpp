#include "player.hpp"
#include "records/formats/files.hpp"
#include "solver/coach/course.hpp"

using namespace mines;
using namespace mines::testing;

namespace {

// Reads a hint to its end, and returns a cell that it shows to be safe.
Pointer follow_hint(Player& player) {
    Pointer safe = no_cell;
    for (player.perform(Command::Hint); !player.view().board.marks.empty(); player.perform(Command::Hint)) {
        for (const app::Mark& mark : player.view().board.marks.cells) {
            if (mark.kind == app::Mark::Kind::Safe && !mark.supposed) safe = mark.cell;
        }
    }
    return safe;
}

}  // namespace

TEST_CASE("lose, read why, undo, and win on hints; the loss stays in the history") {
    Player player(on_level(levels[1], 3, Mode::NoGuess));
    player.start();
    CHECK_THAT(player.banner().text, ContainsSubstring("Grade: "));
    player.lose();
    CHECK_THAT(player.banner().text,
               ContainsSubstring("needless guess") || ContainsSubstring("provable mine"));

    player.choose("Undo");
    while (player.game().status() == Status::Playing) {
        const Pointer safe = follow_hint(player);
        REQUIRE(safe != no_cell);
        player.click(safe);
    }
    CHECK(player.game().status() == Status::Won);
    const Statistics& statistics = player.statistics();
    REQUIRE(statistics.history.size() == 2);
    CHECK(statistics.history[0].score.status == Status::Lost);
    CHECK(statistics.best_times.empty());
}

TEST_CASE("the first hint ticks a cell only where the first cell is sure to be safe") {
    Player player;
    CHECK(follow_hint(player) != no_cell);
    write_file(player.file("corner.mine"), "3x3x1\n?HH\nHHH\nHHH\n");
    player.perform(app::OpenPath{player.file("corner.mine")});
    REQUIRE(player.game().layout().has_mine(0));
    CHECK(follow_hint(player) == no_cell);
}

TEST_CASE("the review opens on the fatal move, and the game can be taken over from there") {
    Player player(on_level(levels[2], 3, Mode::NoGuess));
    player.start();
    const Position before = player.game().position();
    player.lose();
    player.perform(Command::Review);
    REQUIRE(player.view().replay);
    REQUIRE(player.view().replay->upcoming);
    CHECK(player.view().replay->upcoming->fatal);
    player.choose("Why?");
    CHECK(player.banner().headline == "Proof");
    player.perform(Command::Escape);
    player.perform(Command::TakeOver);
    CHECK(player.game().position() == before);
    CHECK(player.labels().has(Label::Repeated));
}

TEST_CASE("the bot clears a no-guess board") {
    Player player(on_level(levels[1], 3, Mode::NoGuess));
    player.perform(Command::PlayBot);
    player.wait(5s);
    CHECK(player.game().status() == Status::Won);
    CHECK_FALSE(player.app.is_animating());
}

TEST_CASE("a lesson repeats a missed drill, and is ticked off when all are right") {
    Player player;
    player.perform(app::TakeLesson{0});
    while (!player.view().board.takes_clicks) player.perform(Command::Confirm);
    const Position missed = player.position_on_show();
    player.choose("Show me");
    for (player.choose("Next drill"); player.banner().headline != "Lesson done";
         player.choose("Next drill")) {
        player.click(advise(player.position_on_show()).cell);
        REQUIRE(player.banner().headline == "Right");
    }
    CHECK(player.position_on_show() == missed);
    CHECK(player.app.settings().lessons_done == 1);
}

TEST_CASE("choosing a mode during a lesson keeps the player's level") {
    Player player;
    player.perform(app::TakeLesson{0});
    player.perform(app::ChooseMode{Mode::NoGuess});
    CHECK(player.view().board.grid == levels[2].grid);
}

TEST_CASE("a mistake comes back as a drill, and only the first try at it counts") {
    Player player(on_level(levels[2], 3, Mode::NoGuess));
    player.start();
    player.lose();
    player.perform(Command::Practice);
    REQUIRE(player.view().practice.drills_due == 1);
    player.perform(Command::Practise);
    player.choose("Show me");
    player.choose("Next drill");
    player.click(advise(player.position_on_show()).cell);
    player.perform(Command::Practice);
    CHECK(player.view().practice.drills_due == 0);
    CHECK(player.view().practice.costs.front().attempts == 1);
}
