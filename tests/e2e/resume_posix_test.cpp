#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "rig.hpp"

using namespace mines;
using namespace mines::testing;

TEST_CASE("a window killed at any moment resumes whole") {
    const ScratchFolder folder;
    const WindowRequest request = request_in(folder, {"", {60, 60}, 700});
    Random random(4);
    Game last(BoardSpec{});
    for (int round = 0; round < 6; ++round) {
        std::array<int, 2> started{};
        REQUIRE(pipe(started.data()) == 0);
        const pid_t child = fork();
        if (child == 0) {
            WindowPlayer player(request);
            player.key(SDLK_0);  // Brings every cell into sight.
            player.click(0);     // Starts the game, or resumes it.
            player.app.database().flush();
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

        const WindowPlayer restarted(request);
        REQUIRE(restarted.game().status() == Status::Playing);
        if (round > 0) CHECK(restarted.game().layout() == last.layout());
        if (round > 0) CHECK(restarted.game().safe_cells_left() <= last.safe_cells_left());
        last = restarted.game();
    }
}
