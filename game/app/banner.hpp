#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/action.hpp"
#include "text/glossary.hpp"

namespace mines::app {

// The strip above the board, which says all that other games put in dialogs.
struct Banner {
    enum class Tone : std::uint8_t { Quiet, Plain, Good, Warning, Bad };

    struct Choice {
        std::string label;
        Action action;
        bool is_lit = false;  // Also on the Enter key.
    };

    Tone tone = Tone::Quiet;
    std::string headline;
    std::string detail;  // Beside the headline.
    std::string text;    // Below it.
    std::vector<Choice> choices;
    std::optional<float> progress;
    // These follow the detail, and explain themselves when pointed at or tapped.
    std::vector<text::Figure> figures;
    std::optional<text::Figure> badge;  // Small and quiet: why the game sets no record.
};

}  // namespace mines::app
