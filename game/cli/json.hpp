// The --json form of each command: one line, with its line end.
#pragma once

#include <string>

#include "cli/analysis.hpp"
#include "cli/replay_report.hpp"
#include "solver/bot/autoplay.hpp"

namespace mines::cli {

std::string json_line(const std::string& file, const Analysis& analysis);
std::string json_line(const std::string& file, const ReplayReport& report);
std::string json_line(const Tally& tally, double seconds);

}  // namespace mines::cli
