#pragma once

#include <string>

#include "engine/geometry.hpp"
#include "rules/play.hpp"

namespace mines::app {

// The odds overlay's code for a cell: 1 to 99 are percentages.
namespace heat {
inline constexpr std::uint8_t under_one = 0;
inline constexpr std::uint8_t over_99 = 100;
inline constexpr std::uint8_t safe = 101;
inline constexpr std::uint8_t mine = 102;
inline constexpr std::uint8_t unknown = 103;
}  // namespace heat

// How much of the truth shows.
enum class Exposure : std::uint8_t { Normal, Paused, Revealed, Lost, Won };

// A cell that the coach lights up.
struct Mark {
    enum class Kind : std::uint8_t { Clue, Outlined, Safe, Mine, KnownSafe, KnownMine, Guess, Culprit };

    Kind kind;
    Pointer cell;
    bool supposed = false;  // Only true within a "what if".

    bool operator==(const Mark&) const = default;
};

// Covered cells whose mines a proof has counted together.
struct MarkedGroup {
    std::vector<Pointer> cells;
    std::string label;  // Such as "≥1".

    bool operator==(const MarkedGroup&) const = default;
};

struct Marks {
    std::vector<Mark> cells;
    std::vector<MarkedGroup> groups;  // Oldest first, so each keeps its tint from step to step.

    void add(Mark::Kind kind, std::span<const Pointer> marked, bool supposed = false);
    void add(Mark::Kind kind, Pointer cell);
    bool empty() const { return cells.empty() && groups.empty(); }

    bool operator==(const Marks&) const = default;
};

// All that is needed to draw a board.
struct BoardPicture {
    Grid grid;
    std::span<const Cover> covers;
    std::span<const std::uint8_t> values;  // Empty until mines are laid.
    Exposure exposure = Exposure::Normal;
    bool is_sample = false;  // The revealed mines only show a density; the real ones are not laid yet.
    std::vector<Pointer> pressed;
    bool takes_clicks = false;
    Pointer cursor = no_cell;                 // While the keyboard is in use.
    std::span<const std::uint8_t> heat;       // Empty without the odds overlay.
    std::span<const std::uint8_t> time_heat;  // 0 to 255: how long a replay spent on each cell. Or empty.
    bool keeps_cell_size = false;             // It is to be drawn at the size of the player's own game.
    bool is_excerpt = false;                  // A few cells, which need not fill the window.
    unsigned version = 0;                     // Changes whenever the covers or values do.
    unsigned heat_version = 0;
    Marks marks;
    std::vector<engine::Point> pointer_trail;  // Of a replay, in cells, oldest first.
};

BoardPicture picture_of(const Play& play);

// In cells.
inline engine::Point centre_of(Grid grid, Pointer cell) {
    return {grid.x_of(cell) + 0.5, grid.y_of(cell) + 0.5};
}
// no_cell off the board.
Pointer cell_at(Grid grid, engine::Point place);

// A value for BoardPicture::version that has not been used before.
unsigned next_version();

}  // namespace mines::app
