#pragma once

#include <filesystem>
#include <optional>

#include "rules/spec.hpp"

namespace mines::ui {

// Where an option is empty, the player's saved setting applies.
struct WindowOptions {
    std::optional<std::filesystem::path> file;
    std::optional<Grid> grid;  // Comes with `mines`, and is playable.
    std::optional<int> mines;
    std::optional<Mode> mode;
    std::optional<FirstClick> first_click;
    std::optional<Seed> seed;
    bool fullscreen = false;
    bool debug = false;
    std::optional<std::filesystem::path> data_dir;
};

// Plays until the window is closed. Throws for a bad file or a missing display.
int run_window(const WindowOptions& options);

}  // namespace mines::ui
