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
};

using Request = std::variant<TextRequest, WindowRequest, ConsoleRequest, GenerateRequest, AnalyzeRequest,
                             AutoplayRequest, ReplayRequest>;

}  // namespace mines::cli
