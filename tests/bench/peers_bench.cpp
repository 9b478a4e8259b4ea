// The window on Expert beside the packaged peers, all measured from outside in the same way.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <thread>

#include "bench.hpp"
#include "desktop.hpp"
#include "support/stored_games.hpp"

namespace mines::bench {
namespace {

using namespace std::chrono_literals;
using Command = std::vector<std::string>;
using std::this_thread::sleep_for;

constexpr unsigned left_button = 1;
constexpr unsigned right_button = 3;

// Seconds from `start` until the condition holds.
template <class Start, class Condition>
double delay_of(Start start, Condition is_met) {
    const auto began = std::chrono::steady_clock::now();
    const auto elapsed = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    start();
    while (!is_met()) {
        if (elapsed() > 3) throw std::runtime_error("the window never showed what was expected");
        sleep_for(20us);
    }
    return elapsed();
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

ScreenPoint cell_of_window() {
    const ScreenPoint middle = middle_of_window();
    return {middle.x - 40, middle.y + 12};
}

// The board is drawn when its middle looks as it did in a launch that was given all the time it wanted.
double launch_seconds(const Command& command) {
    move_pointer({0, 0});
    std::optional<RunningProgram> program(command);
    sleep_for(2s);
    const ScreenPoint cell = cell_of_window();
    const Patch board = patch_at(cell);
    std::vector<double> times;
    for (int run = 0; run < 21; ++run) {
        program.reset();
        sleep_for(150ms);
        times.push_back(delay_of([&] { program.emplace(command); }, [&] { return patch_at(cell) == board; }));
    }
    return median_of(times);
}

// Looks left and up from a point for a cell that takes a flag, and times marking it.
double flag_seconds(ScreenPoint cell) {
    std::vector<double> times;
    for (int tried = 0; times.size() < 24; ++tried) {
        if (times.empty()) move_pointer(cell = {cell.x - 17, cell.y - 7});
        sleep_for(400ms);
        const Patch before = patch_at(cell);
        try {
            times.push_back(delay_of([] { click(right_button); }, [&] { return patch_at(cell) != before; }));
        } catch (const std::runtime_error&) {
            if (tried > 12) throw;
        }
    }
    return median_of(times);
}

double idle_cpu_seconds(const RunningProgram& program) {
    sleep_for(4s);
    const double before = program.cpu_seconds();
    sleep_for(10s);
    return program.cpu_seconds() - before;
}

void measure_peer(const std::string& name, const Command& command, bool is_ours) {
    const auto report = [&](std::string_view what, const std::string& figure, std::string_view target) {
        row(fmt::format("{}: {}", name, what), figure, is_ours ? target : "");
    };
    report("launch to board drawn", duration_text(launch_seconds(command)), "0.7 of sgt-mines");
    const RunningProgram program(command);
    sleep_for(2s);
    const ScreenPoint cell = cell_of_window();
    move_pointer(cell);
    sleep_for(250ms);
    click(left_button);
    report("flag to pixel", duration_text(flag_seconds(cell)), "5 ms");
    report("CPU in 10 s, idle in mid-game", duration_text(idle_cpu_seconds(program)), "10 ms");
    report("resident memory", fmt::format("{:.1f} MiB", program.resident_mib()), "25 MiB");
    if (!is_ours) return;
    for (int run = 0; run < 200; ++run) {  // Until a mine is hit.
        move_pointer({cell.x - 300 + run % 20 * 31, cell.y - 150 + run / 20 * 31});
        click(left_button);
        sleep_for(2ms);
    }
    report("CPU in 10 s, game over", duration_text(idle_cpu_seconds(program)), "none");
}

Command ours_in(const std::filesystem::path& folder) {
    return {program(), "--level", "expert", "--data-dir", folder.string()};
}

void measure_peers() {
    const std::filesystem::path home = scratch_folder() / "home";
    std::filesystem::create_directories(home);
    for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        setenv(variable, home.c_str(), 1);
    std::ofstream(home / "kminesrc") << "[KgDifficulty]\nLevel=Hard\n";
    setenv("GSETTINGS_BACKEND", "memory", 1);
    setenv("NO_AT_BRIDGE", "1", 1);
    // The window benchmarks set these, and players do not.
    unsetenv("SDL_RENDER_DRIVER");
    unsetenv("SDL_FRAMEBUFFER_ACCELERATION");

    measure_peer("minesweeper", ours_in(home / "ours"), true);
    for (const Command& peer : {Command{"/usr/games/sgt-mines", "30x16n99"},
                                {"/usr/games/gnome-mines", "--big"},
                                {"/usr/games/kmines"}}) {
        try {
            measure_peer(std::filesystem::path(peer[0]).filename(), peer, false);
        } catch (const std::runtime_error& error) {
            row(peer[0], "not measured", error.what());
        }
    }
    testing::fill_with_games(home / "full");
    row("Launch with no games stored", duration_text(launch_seconds(ours_in(home / "empty"))));
    row("Launch with 100,000 games stored", duration_text(launch_seconds(ours_in(home / "full"))),
        "within 10% of that");
}

const Topic peers_topic{"peers", measure_peers};

}  // namespace
}  // namespace mines::bench
