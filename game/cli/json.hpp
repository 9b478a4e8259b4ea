// The --json form of each command: one line, with its line end.
#pragma once

#include <string>

#include "cli/analysis.hpp"
#include "cli/replay_report.hpp"
#include "history/importer.hpp"
#include "solver/bot/autoplay.hpp"
#include "solver/clicks/plan.hpp"
#include "solver/pace/report.hpp"

namespace mines::cli {

std::string json_line(const std::string& file, const Analysis& analysis);
std::string json_line(const std::string& file, const ReplayReport& report);
std::string json_line(const Tally& tally, double seconds);
// `board` is as in Analysis.
std::string json_line(const std::string& file, int board, const ClickPlan& plan, double solve_ms);
std::string json_line(const ImportResult& result);
std::string json_line(const FinishedGame& game, const ReplayReport& report);
std::string json_line(std::span<const LevelSums> played, std::span<const LevelReport> reports);

}  // namespace mines::cli
