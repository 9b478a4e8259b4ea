// A position as people type it into a chat: rows of cells, with no header and no agreed symbols.
#include <utf8.h>

#include "records/formats/boards.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

// Beside the tiles of a Position, two whose meaning depends on the rest of the grid.
constexpr std::uint8_t dot_tile = 12;
constexpr std::uint8_t cross_tile = 13;
constexpr std::uint8_t no_tile = 14;

std::optional<std::uint8_t> typed_tile(char32_t letter) {
    const auto is_in = [&](std::u32string_view letters) {
        return letters.find(letter) != std::u32string_view::npos;
    };
    if (letter >= U'！' && letter <= U'～') letter -= U'！' - U'!';  // The full-width forms of ASCII.
    if (letter >= U'0' && letter <= U'8') return static_cast<std::uint8_t>(letter - U'0');
    if (is_in(U"Hh?#Uu■□▢█▓▒░⬛⬜◻◼🟦口")) return Position::hidden;
    if (is_in(U"FfMm*!P@⚑⚐🚩💣雷旗")) return Position::flagged;
    if (is_in(U".-_·。")) return dot_tile;
    if (is_in(U"Xx×")) return cross_tile;
    if (is_in(U",;|[]`\uFE0F\u20E3")) return no_tile;  // The last two make a digit an emoji.
    return std::nullopt;
}

// Adds a row's tiles, and returns what is left of it from the first character that is no cell.
std::string_view add_typed_row(std::string_view row, std::vector<std::uint8_t>& tiles) {
    const char* const end = row.data() + row.size();
    const char* const valid_end = utf8::find_invalid(row.data(), end);
    for (const char* at = row.data(); at != valid_end;) {
        const char* const start = at;
        const std::optional<std::uint8_t> tile = typed_tile(utf8::unchecked::next(at));
        if (!tile) return {start, end};
        if (*tile != no_tile) tiles.push_back(*tile);
    }
    return {valid_end, end};
}

// A dot is an empty cell if the grid has no 0 and another sign for covered cells. A cross is a flag if it
// has.
void settle_symbols(std::vector<std::uint8_t>& tiles) {
    const auto has = [&](std::uint8_t tile) { return std::ranges::contains(tiles, tile); };
    const bool dots_are_empty = !has(0) && (has(Position::hidden) || has(cross_tile));
    std::ranges::replace(tiles, dot_tile, dots_are_empty ? std::uint8_t{0} : Position::hidden);
    std::ranges::replace(tiles, cross_tile, has(Position::hidden) ? Position::flagged : Position::hidden);
}

// A level's count, or else the flags and a fifth of the other covered cells.
int likely_mines(const Position& position) {
    const auto flags = static_cast<int>(std::ranges::count(position.tiles, Position::flagged));
    const auto hidden = static_cast<int>(std::ranges::count(position.tiles, Position::hidden));
    for (const Level& level : std::span(levels).subspan(1)) {
        if (level.grid == position.grid && level.mines >= flags && level.mines <= flags + hidden)
            return level.mines;
    }
    return std::clamp(flags + (hidden + 4) / 5, 1, position.grid.cells() - 1);
}

}  // namespace

GameFile read_bare_grid(std::string_view text) {
    Lines lines(text);
    std::vector<std::uint8_t> tiles;
    std::int64_t width = 0;
    std::int64_t height = 0;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::int64_t before = std::ssize(tiles);
        const std::string row = without_gaps(line);
        const std::string_view stray = add_typed_row(row, tiles);
        const std::int64_t cells = std::ssize(tiles) - before;
        if (!stray.empty() && height == 0 && cells < 2) {  // A title.
            tiles.clear();
        } else if (!stray.empty()) {
            lines.fail(
                Message("{0} is not a cell; {1}", first_character(stray), Message("use 0 to 8, H, F or ?")));
        } else if (cells > 0) {
            if (height++ == 0) width = cells;
            if (cells != width) {
                lines.fail(Message("the board is {0} cells wide, but the row {1} has {2}", width,
                                   excerpt(line), cells));
            }
        }
    }
    if (height < min_side) throw Error("this is not a board code, a board link, a position or a replay");
    settle_symbols(tiles);
    Position position{playable_grid(width, height, 1), 0, std::move(tiles)};
    position.mines = likely_mines(position);
    GameFile file = std::move(position);
    file.lacks_mine_count = true;
    return file;
}

}  // namespace mines::formats
