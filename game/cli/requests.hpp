// What the command line can ask for, checked and ready to run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/error.hpp"
#include "rules/spec.hpp"

namespace mines::cli {

struct UsageError : Error {
    using Error::Error;
};

// Empty means not given. `grid` and `mines` come together.
struct BoardChoice {
    std::optional<Grid> grid;
    std::optional<int> mines;
    std::optional<Mode> mode;
    std::optional<FirstClick> first_click;
    std::optional<Seed> seed;
};

// --help or --version.
struct TextRequest {
    std::string text;
};

struct WindowRequest {
    std::optional<std::filesystem::path> file;
    BoardChoice board;
    bool fullscreen = false;
    bool debug = false;
    std::optional<std::filesystem::path> data_dir;
};

struct ConsoleRequest {
    std::optional<std::filesystem::path> file;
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
