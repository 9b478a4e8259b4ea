// Each command returns its exit status, or throws if it cannot go on.
#pragma once

#include "cli/requests.hpp"

namespace mines::cli {

int run(const ConsoleRequest& request);
int run(const GenerateRequest& request);
int run(const AnalyzeRequest& request);
int run(const AutoplayRequest& request);
int run(const ReplayRequest& request);
int run(const PlanRequest& request);
int run(const ImportRequest& request);
int run(const HistoryRequest& request);
int run(const ReportRequest& request);

}  // namespace mines::cli
