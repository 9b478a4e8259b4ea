#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "records/formats/files.hpp"
#include "rig.hpp"
#include "solver/boards/no_guess.hpp"
#include "ui/activities/drilling.hpp"

using namespace mines;
using namespace mines::testing;
using namespace mines::ui;

namespace {

// Reads a hint to its end, and returns the cell that it shows to be safe.
Pointer follow_hint(Rig& rig) {
    Pointer safe = no_cell;
    for (rig.key(SDLK_h); rig.work.tutor.banner(); rig.key(SDLK_h)) {
        for (const Mark& mark : rig.work.tutor.marks()) {
            if (mark.kind == Mark::Kind::Safe && !mark.supposed) safe = mark.cell;
        }
    }
    return safe;
}

}  // namespace

TEST_CASE("lose, read why, undo, and win on hints; the loss stays in the history", "[threads]") {
    Rig rig(levels[1]);
    rig.click("No-guess");
    rig.start();
    CHECK_THAT(rig.work.banner().text, ContainsSubstring("Grade: "));
    rig.lose();
    CHECK_THAT(rig.work.banner().text,
               ContainsSubstring("needless guess") || ContainsSubstring("provable mine"));

    rig.key(SDLK_z, KMOD_LCTRL);
    while (rig.game().status() == Status::Playing) {
        const Pointer safe = follow_hint(rig);
        REQUIRE(safe != no_cell);
        rig.click(safe);
    }
    CHECK(rig.game().status() == Status::Won);
    const auto statistics = rig.statistics(rig.game().spec());
    REQUIRE(statistics->history.size() == 2);
    CHECK(statistics->history[0].score.status == Status::Lost);
    CHECK(statistics->best_times.empty());
}

TEST_CASE("the review opens on the fatal move, and the game can be taken over from there", "[threads]") {
    Rig rig;
    rig.click("No-guess");
    rig.start();
    const Position before = rig.game().position();
    rig.lose();
    rig.click("Review");
    const auto* const viewer = rig.work.stage.visit<ReplayViewer>();
    REQUIRE(viewer);
    REQUIRE(viewer->upcoming());
    CHECK(viewer->upcoming()->fatal);
    rig.click("Why?");
    CHECK_FALSE(rig.work.tutor.marks().empty());
    rig.key(SDLK_ESCAPE);
    rig.click("Play from here");
    CHECK(rig.game().position() == before);
    CHECK(rig.labels().has(Label::Repeated));
}

TEST_CASE("the odds overlay covers hidden cells and marks the game as assisted", "[threads]") {
    Rig rig;
    rig.start();
    rig.key(SDLK_o);
    CHECK(SpriteChooser(rig.work.picture())(rig.covered_cell(true)) >= Sprite::SureMine);
    CHECK(rig.labels().has(Label::Assisted));
}

TEST_CASE("the bot clears a no-guess board from the debug overlay", "[threads]") {
    Rig rig(levels[1]);
    rig.click("No-guess");
    rig.key(SDLK_F3);
    rig.click("Let it play");
    rig.wait_until([&] { return rig.game().is_over(); });
    CHECK(rig.game().status() == Status::Won);
    CHECK(rig.labels().has(Label::Assisted));
}

TEST_CASE("when no no-guess board can be made the player is offered fewer mines, never a classic board",
          "[threads]") {
    Rig rig;
    rig.work.settings.board = {.grid = {8, 8}, .mines = 62, .mode = Mode::NoGuess};
    rig.key(SDLK_F2);
    rig.start();
    CHECK(rig.game().layout().empty());
    rig.key(SDLK_RETURN);
    rig.start();
    CHECK(rig.game().spec().mines < 62);
    CHECK(grade_of(rig.game().layout(), rig.game().first_cell()));
}

TEST_CASE("a copied code plays the same board from the same cell") {
    Rig rig;
    rig.start();
    const Game original = rig.game();
    rig.key(SDLK_c, KMOD_LCTRL);
    engine::set_clipboard_text(" \n" + engine::clipboard_text() + "\r\n");
    rig.key(SDLK_F2);
    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(rig.game().layout() == original.layout());
    CHECK(rig.game().position() == original.position());
    CHECK(rig.labels().has(Label::Chosen));
}

TEST_CASE("a game saved through the file panel can be dropped back in, and a bad file changes nothing") {
    Rig rig;
    rig.start();
    const Position position = rig.game().position();
    rig.key(SDLK_s, KMOD_LCTRL);
    rig.key(SDLK_n);
    rig.enter_text(rig.file("%s##game.mine").string());
    rig.key(SDLK_RETURN);
    CHECK(rig.work.banner().headline == "Saved");

    write_file(rig.file("short.mbf"), "\x09\x09");
    rig.drop(rig.file("short.mbf"));
    rig.wait();
    CHECK(rig.work.banner().headline == "Cannot open short.mbf");
    CHECK(rig.game().position() == position);

    rig.key(SDLK_F2);
    rig.drop(rig.file("%s##game.mine"));
    rig.wait();
    CHECK(rig.game().position() == position);
}

TEST_CASE("a finished game can be watched from the history") {
    Rig rig;
    rig.start();
    rig.win();
    const Position end = rig.game().position();
    rig.key(SDLK_F2);
    rig.key(SDLK_F5);
    rig.click("History");
    rig.wait_until([&] { return rig.find("Watch") != nullptr; });
    rig.click("Watch");
    auto* const viewer = rig.work.stage.visit<ReplayViewer>();
    REQUIRE(viewer);
    rig.wait_until([&] { return !viewer->is_playing(); });
    CHECK(viewer->position() == end);
}

TEST_CASE("a lesson repeats a missed drill, and is ticked off when all are right") {
    Rig rig;
    rig.key(SDLK_F7);
    rig.click(course().front().title);
    const auto* const drilling = rig.work.stage.visit<Drilling>();
    REQUIRE(drilling);
    const Position missed = drilling->position();
    rig.click("Show me");
    for (rig.click("Next drill"); !drilling->is_finished(); rig.click("Next drill")) {
        rig.click(advise(drilling->position()).cell);
        CHECK(rig.work.banner().headline == "Right");
    }
    CHECK(drilling->position() == missed);
    CHECK(rig.work.settings.lessons_done == 1);
}

TEST_CASE("the next launch has the same settings and the same game, paused") {
    const ScratchFolder folder;
    Position position;
    {
        WindowPlayer first(options_in(folder, levels[3]));
        first.click(100);
        first.click(first.covered_cell(true), SDL_BUTTON_RIGHT);
        first.click("Settings");
        first.click("Theme");
        first.click("High contrast");
        position = first.game().position();
    }
    const WindowPlayer second({.data_dir = folder.path()});
    CHECK(second.game().position() == position);
    CHECK(second.work.stage.session().is_paused());
    CHECK(second.labels().has(Label::Resumed));
    CHECK(second.work.settings.theme == "high contrast");
}

TEST_CASE("a window killed at any moment resumes whole") {
    const ScratchFolder folder;
    const WindowOptions options = options_in(folder, {"", {60, 60}, 700});
    Random random(4);
    Game last(BoardSpec{});
    for (int round = 0; round < 6; ++round) {
        std::array<int, 2> started{};
        REQUIRE(pipe(started.data()) == 0);
        const pid_t child = fork();
        if (child == 0) {
            WindowPlayer player(options);
            player.click(0);  // Starts the game, or resumes it.
            player.work.database.flush();
            close(started[1]);
            for (;;) player.click(player.covered_cell(false));
        }
        close(started[1]);
        char nothing = 0;
        CHECK(read(started[0], &nothing, 1) == 0);
        close(started[0]);
        SDL_Delay(random.below(40));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const WindowPlayer restarted(options);
        REQUIRE(restarted.game().status() == Status::Playing);
        if (round > 0) CHECK(restarted.game().layout() == last.layout());
        if (round > 0) CHECK(restarted.game().safe_cells_left() <= last.safe_cells_left());
        last = restarted.game();
    }
}

TEST_CASE("a mode chosen in mid-game waits until the result has been seen") {
    Rig rig;
    rig.start();
    rig.click("No-guess");
    rig.lose();
    CHECK_THAT(rig.work.banner().headline, ContainsSubstring("Lost at"));
    rig.click("Face");
    CHECK(rig.game().spec().mode == Mode::NoGuess);
}

TEST_CASE("choosing a mode during a lesson keeps the player's level") {
    Rig rig;
    rig.key(SDLK_F7);
    rig.click(course().front().title);
    rig.click("No-guess");
    CHECK(rig.game().grid() == levels[2].grid);
}

TEST_CASE("the heat map leaves a finely drawn board when the odds are turned off") {
    Rig rig({"", {60, 40}, 400});
    rig.start();
    rig.key(SDLK_o);
    rig.click(0, SDL_BUTTON_RIGHT);
    rig.key(SDLK_o);
    CHECK(rig.colour_at(rig.place_of(59)) == rig.screen.look().theme().hidden);
}

TEST_CASE("no record survives seeing the mines or taking the first opening back") {
    Rig rig(levels[3], std::nullopt);
    rig.start();
    rig.key(SDLK_c, KMOD_LCTRL);
    CHECK(rig.labels().has(Label::Assisted));
    rig.key(SDLK_z, KMOD_LCTRL);
    CHECK(rig.game().layout().empty());
    CHECK(rig.statistics(rig.game().spec())->history.size() == 1);
}

TEST_CASE("undo brings back a game that a stray key restarted") {
    Rig rig;
    rig.start();
    const Position position = rig.game().position();
    rig.key(SDLK_n);
    rig.key(SDLK_z, KMOD_LCTRL);
    CHECK(rig.game().position() == position);
}

TEST_CASE("in fair mode a forced guess on a mine survives, and the game still plays back") {
    Rig rig;
    rig.work.settings.board = {.grid = {9, 9}, .mines = 40, .mode = Mode::Fair};
    rig.work.stage.new_game(1);
    rig.wait();
    rig.start();
    REQUIRE(rig.game().last_opened().size() == 1);
    const Pointer mine = rig.covered_cell(true);
    rig.click(mine);
    CHECK(rig.game().is_open(mine));
    CHECK(rig.game().status() == Status::Playing);
    CHECK(play_back(rig.work.stage.session().attempt().recording()).game().position() ==
          rig.game().position());
}

TEST_CASE("a backup made from the statistics panel merges into another window's history") {
    const ScratchFolder shared;
    const std::string backup = (shared.path() / "games.db").string();
    const auto run_file_task = [&](Rig& rig, std::string_view button) {
        rig.key(SDLK_F5);
        rig.click("Backup");
        rig.click(button);
        rig.enter_text(backup);
        rig.key(SDLK_RETURN);
    };
    {
        Rig first;
        first.start();
        first.lose();
        run_file_task(first, "Back up…");
    }
    Rig second;
    run_file_task(second, "Merge a backup…");
    CHECK(second.statistics(second.game().spec())->history.size() == 1);
}
