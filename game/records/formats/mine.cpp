// .mine: a position as text, which may give away the whole layout.
#include <fmt/core.h>

#include "records/formats/boards.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/text.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

// What a character says of its cell.
struct MineSymbol {
    bool valid = false;
    std::uint8_t tile = 0;
    bool mine = false;
};

constexpr std::array<MineSymbol, 256> mine_symbols = [] {
    std::array<MineSymbol, 256> symbols{};
    for (std::uint8_t number = 0; number <= 8; ++number) symbols['0' + number] = {true, number, false};
    symbols['H'] = symbols['h'] = {true, Position::hidden, false};
    symbols['F'] = symbols['f'] = {true, Position::flagged, true};
    symbols['?'] = symbols['M'] = symbols['m'] = {true, Position::hidden, true};
    return symbols;
}();

// An empty position of the size that the first line gives.
Position read_size_line(Lines& lines) {
    const std::string_view line = lines.next();
    if (line.empty()) throw Error("the file is blank");
    std::string_view rest = line;
    std::array<std::int64_t, 3> numbers{};
    for (std::int64_t& number : numbers) {
        const std::size_t end = &number == &numbers.back() ? rest.size() : rest.find_first_of("xX");
        const auto field = whole_number(trimmed(rest.substr(0, end)));
        if (!field || end == std::string_view::npos)
            lines.fail("expected width, height and mines, such as 30x16x99, but found " + excerpt(line));
        number = *field;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    const auto [width, height, mines] = numbers;
    const Grid grid = playable_grid(width, height, mines);
    return {grid, static_cast<int>(mines), std::vector<std::uint8_t>(grid.cells())};
}

bool numbers_agree(const Position& position, const Layout& layout) {
    int wrong = 0;
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell)
        wrong += position.is_open(cell) && (position.tiles[cell] != layout.value(cell));
    return wrong == 0;
}

BoardFile board_from(Position position, Layout layout) {
    std::vector<Pointer> open;
    std::vector<Pointer> flagged;
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        if (position.is_open(cell)) open.push_back(cell);
        if (position.is_flagged(cell)) flagged.push_back(cell);
    }
    // Zeros first: their spread opens most numbers, which then need no event.
    std::stable_partition(open.begin(), open.end(), [&](Pointer cell) { return position.tiles[cell] == 0; });
    return {set_up(std::move(layout), open, flagged), std::move(position)};
}

template <class Symbol>
std::string mine_text(Grid grid, int mines, Symbol symbol_of) {
    std::string text = fmt::format("{}x{}x{}\n", grid.width, grid.height, mines);
    const std::size_t first_row = text.size();
    text.resize(first_row + grid.cells() + grid.height, '\n');
    for (int y = 0; y < grid.height; ++y) {
        char* const row = &text[first_row + grid.at(0, y) + y];
        for (int x = 0; x < grid.width; ++x) row[x] = symbol_of(grid.at(x, y));
    }
    return text;
}

char digit_for(std::uint8_t number) { return static_cast<char>('0' + number); }

char layout_symbol(std::uint8_t value, Cover cover) {
    const char mine = cover == Cover::Flagged ? 'F' : '?';
    const char safe = cover == Cover::Open ? digit_for(value) : 'H';
    return value == mine_value ? mine : safe;
}

}  // namespace

GameFile read_mine(std::string_view bytes) {
    Lines lines(bytes);
    Position position = read_size_line(lines);
    const Grid grid = position.grid;
    std::vector<std::uint8_t> mined(grid.cells());
    int marked = 0;
    for (int y = 0; y < grid.height; ++y) {
        const std::string_view row = lines.next_row(y, grid.width, grid.height);
        for (int x = 0; x < grid.width; ++x) {
            const MineSymbol symbol = mine_symbols[static_cast<std::uint8_t>(row[x])];
            if (!symbol.valid)
                lines.fail(excerpt(row.substr(x, 1)) + " is not a cell; use 0 to 8, H, F or ?");
            position.tiles[grid.at(x, y)] = symbol.tile;
            mined[grid.at(x, y)] = symbol.mine;
            marked += symbol.mine;
        }
    }
    if (marked != position.mines) return position;
    Layout layout(grid, mined);
    if (!numbers_agree(position, layout)) return position;  // Some flag is wrong.
    return board_from(std::move(position), std::move(layout));
}

}  // namespace mines::formats

namespace mines {

std::string to_mine(const Position& position) {
    return formats::mine_text(position.grid, position.mines, [tiles = position.tiles.data()](Pointer cell) {
        const char covered = tiles[cell] == Position::flagged ? 'F' : 'H';
        return tiles[cell] < Position::hidden ? formats::digit_for(tiles[cell]) : covered;
    });
}

std::string to_mine(const Game& game) {
    formats::check_laid(game.layout());
    return formats::mine_text(game.grid(), game.spec().mines,
                              [values = game.layout().values(), covers = game.covers()](Pointer cell) {
                                  return formats::layout_symbol(values[cell], covers[cell]);
                              });
}

std::string to_mine(const Layout& layout, Pointer first) {
    return formats::mine_text(
        layout.grid(), layout.mine_count(), [values = layout.values(), first](Pointer cell) {
            return formats::layout_symbol(values[cell], cell == first ? Cover::Open : Cover::Hidden);
        });
}

}  // namespace mines
