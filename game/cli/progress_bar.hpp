#pragma once

#include <atomic>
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

private:
    void draw_until(const std::stop_token& stop, const std::string& label) const;

    std::atomic<float> progress_ = 0;
    std::jthread drawer_;
};

}  // namespace mines::cli
