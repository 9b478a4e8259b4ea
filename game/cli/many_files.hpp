// Work on many files at once, where a bad one stops nothing.
#pragma once

#include <span>

#include "cli/output.hpp"
#include "records/formats/game_file.hpp"
#include "solver/effort.hpp"

namespace mines::cli {

// Does the slow part of one item, and returns what prints or keeps its result.
using Preparation = std::function<std::function<void()>(std::size_t index, const Effort& effort)>;

// Prepares the named items on every core, under a progress bar, and finishes them one at a time, in order.
// One that throws Error is named on standard error.
void work_through(std::span<const std::string> names, const std::string& label, const Preparation& prepare,
                  FileRun& run);

// Each folder gives way to the replays in it. One with none is named on standard error.
std::vector<std::string> replays_among(std::span<const std::string> paths, FileRun& run);

// Throws Error if the file holds anything else.
ReplayFile replay_in(const std::string& file);

}  // namespace mines::cli
