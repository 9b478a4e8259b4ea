// .mine: a position as text, which may give away the whole layout.
#include <fmt/core.h>

#include "records/formats/boards.hpp"
#include "records/formats/mine_text.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

// What a character says of its cell.
struct MineSymbol {
    std::uint8_t tile = 0;
    bool mine = false;
};

constexpr std::array<MineSymbol, 256> mine_symbols = [] {
    std::array<MineSymbol, 256> symbols{};
    for (std::uint8_t number = 0; number <= 8; ++number) symbols['0' + number] = {number, false};
    symbols['H'] = symbols['h'] = {Position::hidden, false};
    symbols['F'] = symbols['f'] = symbols['M'] = {Position::flagged, true};
    symbols['?'] = symbols['m'] = {Position::hidden, true};
    return symbols;
}();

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

GameFile read_mine_rows(Lines& lines, const MineHeader& header) {
    const Grid grid = playable_grid(header.width, header.height, header.mines);
    Position position{grid, static_cast<int>(header.mines), std::vector<std::uint8_t>(grid.cells())};
    std::vector<std::uint8_t> mined(grid.cells());
    const Message advice("use 0 to 8, H, F or ?");
    int marked = 0;
    for (int y = 0; y < grid.height; ++y) {
        const std::string row = lines.next_row(y, grid.width, grid.height, mine_cells, advice);
        for (int x = 0; x < grid.width; ++x) {
            const MineSymbol symbol = mine_symbols[static_cast<std::uint8_t>(row[x])];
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

// A file's boards in turn. Prose between them is passed over, but a row that belongs to none is refused.
class MineBoards {
public:
    explicit MineBoards(std::string_view text) : lines_(text) {
        if (Lines(lines_).next().empty()) throw Error("the file is blank");
        find_header({});
        if (!header_) throw Error("no line gives the width, height and mines, such as 30x16x99");
    }

    std::optional<GameFile> next() {
        if (!header_) return std::nullopt;
        const MineHeader header = *header_;
        GameFile board = read_mine_rows(lines_, header);
        find_header(header);
        unread_ = unread_ > 0 ? unread_ - 1 : count_unread();
        board.further_boards = unread_;
        return board;
    }

private:
    void find_header(const MineHeader& previous) {
        header_.reset();
        bool follows_board = previous.height > 0;
        for (std::string_view line = lines_.next(); !line.empty(); line = lines_.next()) {
            header_ = mine_header_in(line, lines_);
            if (header_) return;
            Lines after = lines_;
            const std::string_view next = after.next();
            if (follows_board && begins_with_cells(line, previous.width) && !mine_header_in(next, after))
                lines_.fail_as_extra_row(static_cast<int>(previous.height));
            if (looks_like_mine_row(line, previous.width)) {
                if (follows_board) lines_.fail_as_extra_row(static_cast<int>(previous.height));
                lines_.fail(Message(
                    "these cells need a line above them with the width, height and mines, such as 30x16x99"));
            }
            follows_board = false;
        }
    }

    int count_unread() const {
        int count = header_ ? 1 : 0;
        Lines lines = lines_;
        for (std::string_view line = lines.next(); !line.empty(); line = lines.next())
            count += mine_header_in(line, lines).has_value();
        return count;
    }

    Lines lines_;
    std::optional<MineHeader> header_;  // Of the board whose rows come next.
    int unread_ = 0;
};

}  // namespace

GameFile read_mine(std::string_view bytes) { return MineBoards(bytes).next().value(); }

void read_each_mine(std::string_view bytes, const std::function<void(GameFile)>& use) {
    MineBoards boards(bytes);
    while (std::optional<GameFile> board = boards.next()) use(std::move(*board));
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
