// A Windows console redraws what it is sent in its own way, so these look for words and not for bytes.
#include <catch_adapter.hpp>

#include "cli/program.hpp"

namespace mines::testing {

TEST_CASE("in a console, keys act at once") {
    given_file("one.mine", "3x3x1\n?HH\nHHH\nHHH\n");
    OnTerminal terminal("console one.mine");
    terminal.await("mine:");
    terminal.type("sde");
    terminal.await("win!");
    CHECK(terminal.await_exit() == 0);
}

TEST_CASE("Ctrl+D and Ctrl+Z leave the console's game") {
    for (const std::string key : {"\x04", "\x1a"}) {
        CAPTURE(int{key[0]});
        OnTerminal terminal("console");
        terminal.await("mine:");
        terminal.type(key);
        CHECK(terminal.await_exit() == 0);
    }
}

TEST_CASE("Chinese reaches a console whole, whatever its code page") {
    OnTerminal terminal("analyze 没有.mine");
    CHECK_THAT(terminal.await("no such file"), ContainsSubstring("没有.mine"));
    CHECK(terminal.await_exit() == 1);
}

TEST_CASE("wildcards are expanded, as no shell here does") {
    given_file("wild1.mine", "2x2x1\n1H\nHH\n");
    given_file("wild雷.mine", "2x2x1\n1H\nHH\n");
    OnTerminal terminal("analyze wild*.mine --json", 500);
    terminal.await("wild1.mine");
    terminal.await("wild雷.mine");
    CHECK(terminal.await_exit() == 0);
}

}  // namespace mines::testing
