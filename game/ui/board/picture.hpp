#pragma once

#include "engine/geometry.hpp"
#include "rules/play.hpp"
#include "ui/look/tiles.hpp"

namespace mines::ui {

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

// What the coach lights up.
struct Mark {
    enum class Kind : std::uint8_t { Clue, Group, Safe, Mine, KnownSafe, KnownMine, Guess, Culprit };

    Kind kind;
    Pointer cell;
    bool supposed = false;  // Only true within a "what if".

    bool operator==(const Mark&) const = default;
};

// All that is needed to draw a board. It borrows its arrays, so use it at once.
struct BoardPicture {
    Grid grid;
    std::span<const Cover> covers;
    std::span<const std::uint8_t> values;  // Empty until mines are laid.
    Exposure exposure = Exposure::Normal;
    std::vector<Pointer> pressed;
    bool takes_clicks = false;
    std::span<const std::uint8_t> heat;  // Empty without the odds overlay.
    unsigned version = 0;                // Changes whenever the covers or values do.
    unsigned heat_version = 0;
    std::vector<Mark> marks;
    std::vector<engine::Point> pointer_trail;  // Of a replay, in cells, oldest first.

    void mark(Mark::Kind kind, std::span<const Pointer> cells, bool supposed = false);
    void mark(Mark::Kind kind, Pointer cell);
};

BoardPicture picture_of(const Play& play);

// In cells.
inline engine::Point centre_of(Grid grid, Pointer cell) {
    return {grid.x_of(cell) + 0.5, grid.y_of(cell) + 0.5};
}
// no_cell off the board.
Pointer cell_at(Grid grid, engine::Point place);

// Chooses each cell's sprite from two table look-ups, as it runs millions of times a frame on a large board.
class SpriteChooser {
public:
    explicit SpriteChooser(const BoardPicture& picture);

    Sprite operator()(Pointer cell) const {
        const Sprite sprite = by_cover_[static_cast<int>(covers_[cell])][values_ ? values_[cell] : 0];
        if (!heat_) return sprite;
        // Flags are not trusted, so only one on a sure mine hides its odds.
        const bool is_in_doubt = sprite == Sprite::Hidden || sprite == Sprite::Question ||
                                 (sprite == Sprite::Flag && heat_[cell] < heat::mine);
        return is_in_doubt ? by_heat_[heat_[cell]] : sprite;
    }

private:
    const Cover* covers_;
    const std::uint8_t* values_;
    const std::uint8_t* heat_;
    std::array<std::array<Sprite, 16>, 4> by_cover_{};
    std::array<Sprite, heat::unknown + 1> by_heat_{};
};

// A value for BoardPicture::version that has not been used before.
unsigned next_version();

}  // namespace mines::ui
