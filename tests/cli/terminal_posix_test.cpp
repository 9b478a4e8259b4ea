#include <catch_adapter.hpp>
#include <csignal>

#include "cli/program.hpp"

namespace mines::testing {

TEST_CASE("on a terminal, keys act at once and the game ends in colour") {
    given_file("one.mine", "3x3x1\n?HH\nHHH\nHHH\n");
    OnTerminal terminal("console one.mine");
    terminal.await("mine: 1");
    CHECK_FALSE(terminal.echoes_and_waits_for_enter());
    terminal.type("q");
    terminal.await("mine: 0");
    terminal.type("qsde");
    CHECK_THAT(terminal.await("you win!"), ContainsSubstring("\x1b[94m1"));
    CHECK(terminal.await_exit() == 0);
    CHECK(terminal.echoes_and_waits_for_enter());
}

TEST_CASE("Ctrl+C and Ctrl+D leave the terminal as it was") {
    for (const auto& [key, status] : {std::pair{"\x03", 128 + SIGINT}, std::pair{"\x04", 0}}) {
        OnTerminal terminal("console");
        terminal.await("mine: 28");
        terminal.type(key);
        terminal.await("\x1b[?25h\x1b[?1049l");
        CHECK(terminal.await_exit() == status);
        CHECK(terminal.echoes_and_waits_for_enter());
    }
}

}  // namespace mines::testing
