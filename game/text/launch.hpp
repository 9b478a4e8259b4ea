#pragma once

#include <filesystem>

#include "rules/board_choice.hpp"
#include "text/language.hpp"

namespace mines {

// What the command line asks of the window. Empty means not given.
struct WindowRequest {
    std::optional<std::filesystem::path> file;  // For read_file(), so "-" is standard input.
    BoardChoice board;
    bool fullscreen = false;
    bool debug = false;
    std::optional<std::filesystem::path> data_dir;
    std::optional<text::Language> language;
};

}  // namespace mines
