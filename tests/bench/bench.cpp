#include "bench/bench.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>
#include <stdexcept>

namespace mines::bench {
namespace {

std::map<std::string_view, void (*)()>& topics() {
    static std::map<std::string_view, void (*)()> by_name;
    return by_name;
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

rusage run_command(std::vector<std::string> command, const std::filesystem::path& input) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    rusage usage{};
    if (status == 0) wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(fmt::format("{} failed", command[0]));
    return usage;
}

bool run_topic(std::string_view name) {
    fmt::print("\n{}\n", name);
    try {
        if (!topics().contains(name)) {
            std::string known;
            for (const auto& topic : topics()) known += fmt::format(" {}", topic.first);
            throw std::runtime_error("no such topic; there are:" + known);
        }
        topics()[name]();
        return true;
    } catch (const std::exception& error) {
        row("FAILED", error.what());
        return false;
    }
}

}  // namespace

Topic::Topic(std::string_view name, void (*run)()) { topics()[name] = run; }

Timing time_of(const std::function<void()>& work, double budget) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    double total = 0;
    const std::clock_t cpu_start = std::clock();
    do {
        const auto start = Clock::now();
        work();
        times.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        total += times.back();
    } while (total < budget);
    const double cpu = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    const int runs = static_cast<int>(times.size());
    std::ranges::sort(times);
    return {.median = times[runs / 2],
            .mean = total / runs,
            .worst = times.back(),
            .cpu = cpu / runs,
            .runs = runs};
}

Timing time_of_command(const std::vector<std::string>& command, double budget,
                       const std::filesystem::path& input) {
    double cpu = 0;
    long peak_kib = 0;
    Timing timing = time_of(
        [&] {
            const rusage usage = run_command(command, input);
            cpu += seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
            peak_kib = std::max(peak_kib, usage.ru_maxrss);
        },
        budget);
    timing.cpu = cpu / timing.runs;
    timing.peak_mib = static_cast<double>(peak_kib) / 1024;
    return timing;
}

void row(std::string_view what, std::string_view figure, std::string_view beside) {
    fmt::print("  {:<52} {:>14}{}{}\n", what, figure, beside.empty() ? "" : "   ", beside);
    std::fflush(stdout);
}

void row(std::string_view what, const Timing& timing, std::string_view beside) {
    row(what, duration_text(timing.median), beside);
}

std::string duration_text(double seconds) {
    if (seconds >= 0.9995) return fmt::format("{:.3g} s", seconds);
    if (seconds >= 0.9995e-3) return fmt::format("{:.3g} ms", seconds * 1e3);
    return fmt::format("{:.3g} µs", seconds * 1e6);
}

std::string program() { return MINESWEEPER_PROGRAM; }

std::optional<std::filesystem::path> samples_folder() {
    const char* folder = std::getenv("MINESWEEPER_SAMPLES");
    if (folder == nullptr) return std::nullopt;
    return folder;
}

std::filesystem::path scratch_folder() {
    auto folder = std::filesystem::temp_directory_path() / fmt::format("minesweeper-bench-{}", getpid());
    std::filesystem::create_directories(folder);
    return folder;
}

}  // namespace mines::bench

int main(int argc, char** argv) {
    using namespace mines::bench;
    std::vector<std::string_view> chosen(argv + 1, argv + argc);
    if (chosen.empty()) {
        for (const auto& topic : topics()) chosen.push_back(topic.first);
    }
    const bool all_ran = std::ranges::count_if(chosen, run_topic) == std::ssize(chosen);
    std::filesystem::remove_all(scratch_folder());
    return all_ran ? 0 : 1;
}
