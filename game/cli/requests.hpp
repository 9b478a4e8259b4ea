// What the command line can ask for, checked and ready to run.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/error.hpp"
#include "text/launch.hpp"

namespace mines::cli {

struct UsageError : Error {
    using Error::Error;
};

// --help or --version.
struct TextRequest {
    std::string text;
};

struct ConsoleRequest {
    std::optional<std::string> file;
    BoardSpec spec;
    bool is_mode_given = false;  // If not, a board code brings its own.
};

struct GenerateRequest {
    BoardSpec spec;
    Pointer first = no_cell;
    std::int64_t count = 1;
    int threads = 1;
};

struct AnalyzeRequest {
    std::vector<std::string> files;
    bool json = false;
    bool only_probabilities = false;
};

struct AutoplayRequest {
    BoardSpec spec;
    std::int64_t games = 1;
    int threads = 1;
    bool json = false;
};

struct ReplayRequest {
    std::vector<std::string> files;
    bool json = false;
    bool review = false;
    std::optional<std::string> save;
};

struct PlanRequest {
    std::vector<std::string> files;
    bool json = false;
};

// Empty for the player's usual folder.
using DataDir = std::optional<std::filesystem::path>;

struct ImportRequest {
    std::vector<std::string> paths;
    std::vector<std::string> own_names;
    std::vector<std::string> other_names;
    DataDir data_dir;
    bool json = false;
};

struct HistoryRequest {
    DataDir data_dir;
    bool json = false;
};

struct ReportRequest {
    std::vector<std::string> paths;  // Empty for the player's history.
    DataDir data_dir;
    bool json = false;
};

using Request =
    std::variant<TextRequest, WindowRequest, ConsoleRequest, GenerateRequest, AnalyzeRequest, AutoplayRequest,
                 ReplayRequest, PlanRequest, ImportRequest, HistoryRequest, ReportRequest>;

}  // namespace mines::cli
