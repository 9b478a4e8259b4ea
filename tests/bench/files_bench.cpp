#include <fmt/core.h>

#include "bench.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"
#include "rules/play.hpp"

namespace mines {
namespace {

// A board with a fifth of its cells mined and its top half solved.
Game half_solved_game(Grid grid) {
    Game game(random_layout({.grid = grid, .mines = grid.cells() / 5}, 0));
    for (Pointer cell = 0; cell < grid.cells() / 2; ++cell)
        game.apply({game.layout().has_mine(cell) ? Action::ToggleFlag : Action::Open, cell});
    return game;
}

void time_board_formats(Grid grid) {
    const Game game = half_solved_game(grid);
    const std::string text = to_mine(game);
    const std::string code = to_share_code({game.layout(), 0});
    const auto row = [&](std::string_view what, const auto& work) {
        bench::row(fmt::format("{}, {}x{}", what, grid.width, grid.height),
                   bench::time_of([&] { bench::keep(work()); }, 0.2));
    };
    row("Write .mine", [&] { return to_mine(game); });
    row("Read .mine", [&] { return parse_file(".mine", text); });
    row(fmt::format("Write a code of {} characters", code.size()),
        [&] { return to_share_code({game.layout(), 0}); });
    row("Read that code", [&] { return parse_share_code(code); });
    const std::string bare = to_mine(game.position()).substr(text.find('\n'));
    row("Read a pasted grid", [&] { return parse_text(bare); });
}

// A won Expert game with as many mouse movements as a person makes.
ReplayFile expert_replay() {
    Recording recording{random_layout({.grid = {30, 16}, .mines = 99}, 0)};
    const Grid grid = recording.layout.grid();
    Millis at{};
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (recording.layout.has_mine(cell)) continue;
        for (int step = 0; step < 10; ++step)
            recording.events.push_back(event_at(grid, cell, Input::Motion, at += Millis(10)));
        for (const Input input : {Input::LeftDown, Input::LeftUp})
            recording.events.push_back(event_at(grid, cell, input, at));
    }
    return {recording};
}

void time_replay_command(const std::filesystem::path& file) {
    constexpr int copies = 500;
    std::vector<std::string> command{bench::program(), "replay", "--json"};
    command.insert(command.end(), copies, file.string());
    bench::row("replay " + file.filename().string(),
               fmt::format("{:.0f} files a CPU-second", copies / bench::time_of_command(command).cpu),
               "1000");
}

const bench::Topic files_topic{
    "files", [] {
        for (const Grid grid : {Grid{9, 9}, Grid{30, 16}, Grid{200, 200}, Grid{2000, 2000}})
            time_board_formats(grid);

        const ReplayFile replay = expert_replay();
        bench::row("Write .rawvf, Expert", bench::time_of([&] { bench::keep(to_rawvf(replay)); }));
        bench::row("Write .evf, Expert", bench::time_of([&] { bench::keep(to_evf(replay)); }));
        const std::filesystem::path own = bench::scratch_folder() / "expert.rawvf";
        save_game(own, replay);
        time_replay_command(own);
        if (const auto samples = bench::samples_folder()) {
            for (const std::string_view format : {"avf", "rmv", "evf", "mvf", "rawvf"})
                time_replay_command(*samples / "files" / fmt::format("{0}-expert-01.{0}", format));
        }
    }};

}  // namespace
}  // namespace mines
