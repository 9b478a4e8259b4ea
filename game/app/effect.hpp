// What the app asks of its window, or tells it, once.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/grid.hpp"

namespace mines::app {

// For sound and animation.
struct MoveMade {
    enum class Kind : std::uint8_t { Opened, Flagged, Unflagged, Won, Lost };

    Kind kind;
    Pointer cell;
    std::vector<Pointer> opened;  // The nearest few thousand.
    bool is_first = false;
};

struct ShowCell {
    Pointer cell;
};

struct CopyText {
    std::string text;
};

enum class WindowCommand : std::uint8_t {
    ZoomIn,
    ZoomOut,
    FitBoard,
    OpenMainMenu,
    OpenLevelMenu,
    Paste,  // Answer with OpenText.
};

using Effect = std::variant<MoveMade, ShowCell, CopyText, WindowCommand>;

}  // namespace mines::app
