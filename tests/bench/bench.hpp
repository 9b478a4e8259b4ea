// The harness of `benchmarks [TOPIC...]`. Each *_bench.cpp defines a Topic that prints rows:
//
//     const bench::Topic topic{"rules", [] { bench::row("Lay Expert", bench::time_of(lay), "1 ms"); }};
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mines::bench {

struct Topic {
    Topic(std::string_view name, void (*run)());
};

// All times are seconds a run.
struct Timing {
    double median = 0;
    double mean = 0;
    double worst = 0;
    double cpu = 0;       // The mean of user plus system time, on all threads.
    double peak_mib = 0;  // Commands only: the largest resident size.
    int runs = 0;
};

// Repeats the work until `budget` seconds have passed, and at least once.
Timing time_of(const std::function<void()>& work, double budget = 0.5);

// The same for a whole command, looked up on PATH, with its output discarded. Throws if it fails.
Timing time_of_command(const std::vector<std::string>& command, double budget = 0.5,
                       const std::filesystem::path& input = "/dev/null");

// `beside` is the target or the peer's figure.
void row(std::string_view what, std::string_view figure, std::string_view beside = "");
void row(std::string_view what, const Timing& timing, std::string_view beside = "");  // The median.

// Three significant digits and a unit, such as "1.25 ms".
std::string duration_text(double seconds);

// The built `minesweeper`.
std::string program();
// MINESWEEPER_SAMPLES, if it is set.
std::optional<std::filesystem::path> samples_folder();
// An empty folder at first, removed when the benchmarks end.
std::filesystem::path scratch_folder();

// Stops the optimiser from dropping the work that made the value.
template <class Value>
void keep(const Value& value) {
    asm volatile("" : : "g"(&value) : "memory");
}

}  // namespace mines::bench
