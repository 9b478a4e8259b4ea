#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "solver/effort.hpp"

namespace mines::cli {

// Drawn on standard error, if that is a terminal and the work is long, and erased on destruction.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);

    // For the work to report through.
    Effort effort() { return {.progress = &progress_}; }
    // Takes the bar off the screen while something is printed.
    void set_aside(const std::function<void()>& printing);

private:
    void draw_until(const std::stop_token& stop, const std::string& label);

    std::atomic<float> progress_ = 0;
    std::mutex screen_;
    std::string drawn_;  // Empty until the bar first shows.
    std::jthread drawer_;
};

}  // namespace mines::cli
