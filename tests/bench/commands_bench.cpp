// Whole commands, from launch to exit, on one thread.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "rules/play.hpp"

namespace mines::bench {
namespace {

constexpr int reviewed_openings = 500;

// Half a game by a player who opens cells in row order and never hits a mine.
ReplayFile half_played(const BoardSpec& spec) {
    Recording recording{random_layout(spec, 0)};
    Play play(recording);
    for (Pointer cell = 0; cell < spec.grid.cells() / 2; ++cell) {
        if (recording.layout.has_mine(cell) || play.game().is_open(cell)) continue;
        const Millis at(static_cast<int>(recording.events.size()) * 100);
        play.feed(recording.events.emplace_back(event_at(spec.grid, cell, Input::OpenKey, at)));
    }
    // Such a player guesses thousands of times on a large board, and no real one would survive that.
    recording.setup_events = std::max(0, static_cast<int>(recording.events.size()) - reviewed_openings);
    return {recording};
}

void command_row(const std::string& what, std::vector<std::string> arguments,
                 const std::string& input = "/dev/null") {
    arguments.insert(arguments.begin(), program());
    const Timing timing = time_of_command(arguments, 0.3, input);
    row(what, timing, fmt::format("{} of CPU", duration_text(timing.cpu)));
}

void time_commands_on(Grid grid, int mines) {
    const std::string size = fmt::format("{}x{}", grid.width, grid.height);
    const std::string label = fmt::format(" {}/{}", size, mines);
    const auto on_board = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--size", size, "--mines", std::to_string(mines), "--seed", "1"});
        return arguments;
    };
    const std::string keys = scratch_folder() / "keys";
    const std::string position = scratch_folder() / "position.mine";
    const std::string replay = scratch_folder() / "game.rawvf";
    const ReplayFile game = half_played({.grid = grid, .mines = mines, .seed = 1});
    write_file(keys, "e");
    write_file(position, to_mine(position_in(game)));
    save_game(replay, game);

    command_row("console, one opening," + label, on_board({"console"}), keys);
    command_row("generate" + label, on_board({"generate"}));
    command_row("generate --mode no-guess" + label, on_board({"generate", "--mode", "no-guess"}));
    command_row("analyze" + label, {"analyze", position});
    command_row("analyze --json" + label, {"analyze", "--json", position});
    command_row("autoplay --games 1" + label, on_board({"autoplay", "--games", "1"}));
    command_row("replay" + label, {"replay", replay});
    command_row(fmt::format("replay --review, last {} moves,{}", reviewed_openings, label),
                {"replay", "--review", replay});
}

void time_commands() {
    command_row("--version", {"--version"});
    time_commands_on({9, 9}, 10);
    time_commands_on({30, 16}, 99);
    time_commands_on({200, 200}, 6'000);
    time_commands_on({2000, 2000}, 600'000);
}

const Topic commands_topic{"commands", time_commands};

}  // namespace
}  // namespace mines::bench
