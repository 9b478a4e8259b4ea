// Whole commands, from launch to exit.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "records/formats/files.hpp"
#include "records/formats/writers.hpp"
#include "rules/play.hpp"
#include "support/sample_players.hpp"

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
    command_row("plan" + label, {"plan", "--json", replay});
    command_row("replay" + label, {"replay", replay});
    command_row(fmt::format("replay --review, last {} moves,{}", reviewed_openings, label),
                {"replay", "--review", replay});
}

// Real players' Expert games, each imported into an empty history.
void time_many_replays(const std::filesystem::path& samples) {
    const std::filesystem::path players = scratch_folder() / "expert-players";
    std::filesystem::create_directory(players);
    testing::unpack_players(samples, players);
    int games = 0;
    for (const std::filesystem::path& file : files_under(players)) {
        if (file.filename().string().starts_with("expert")) {
            ++games;
        } else {
            std::filesystem::remove(file);
        }
    }
    const std::string data = (scratch_folder() / "imported").string();
    const auto rate_row = [&](std::string_view what, const std::vector<std::string>& command,
                              std::string_view target) {
        const Timing once = time_of_command(command, 0);
        row(fmt::format("{}, {} Expert replays", what, games),
            fmt::format("{:.0f} a second, {:.0f} a CPU-second", games / once.median, games / once.cpu),
            target);
    };
    rate_row("import", {program(), "import", players.string(), "--data-dir", data}, "2000 a second");
    rate_row("history --json", {program(), "history", "--json", "--data-dir", data}, "");
    rate_row("replay --json", {program(), "replay", "--json", players.string()}, "");
    rate_row("replay --review", {program(), "replay", "--json", "--review", players.string()}, "");
    rate_row("report", {program(), "report", players.string()}, "500 a CPU-second");
}

void time_commands() {
    command_row("--version", {"--version"});
    time_commands_on({9, 9}, 10);
    time_commands_on({30, 16}, 99);
    time_commands_on({200, 200}, 6'000);
    time_commands_on({2000, 2000}, 600'000);
    if (const auto samples = samples_folder()) time_many_replays(*samples);
}

const Topic commands_topic{"commands", time_commands};

}  // namespace
}  // namespace mines::bench
