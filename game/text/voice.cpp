#include "text/voice.hpp"

#include <fmt/core.h>

namespace mines::text {

std::string mines_text(std::int64_t count) { return tr_plural("one mine", "{0} mines", count); }

void append_sentence(std::string& paragraph, const std::string& sentence) {
    if (paragraph.empty() || sentence.empty()) {
        paragraph += sentence;
        return;
    }
    // TRANSLATORS: One sentence after another.
    paragraph = tr("{0} {1}", paragraph, sentence);
}

std::string Voice::places(Cells cells) const {
    constexpr std::size_t most = 8;
    const Grid grid = grid_.value_or(Grid{});
    const auto place = [&](Pointer cell) { return fmt::format("({},{})", grid.x_of(cell), grid.y_of(cell)); };
    std::string list = place(cells.front());
    if (cells.size() == 1) return list;
    for (std::size_t index = 1; index < std::min(cells.size() - 1, most); ++index) {
        // TRANSLATORS: The items of a list, but for the last.
        list = tr("{0}, {1}", list, place(cells[index]));
    }
    // TRANSLATORS: The end of a list of cells.
    if (cells.size() > most + 1) return tr("{0} and {1} more", list, cells.size() - most);
    // TRANSLATORS: The end of a list of cells.
    return tr("{0} and {1}", list, place(cells.back()));
}

std::string Voice::cell(Pointer cell) const { return grid_ ? places({&cell, 1}) : tr("this cell"); }

std::string Voice::numbers(Cells clues, int number) const {
    if (clues.size() > 1) return grid_ ? tr("the numbers at {0}", places(clues)) : tr("these numbers");
    if (number == 0) return grid_ ? tr("the empty cell at {0}", places(clues)) : tr("this empty cell");
    // TRANSLATORS: An open cell, by the number that it shows: "the 2 at (3,4)", "this 2".
    return grid_ ? tr("the {0} at {1}", number, places(clues)) : tr("this {0}", number);
}

std::string Voice::group(Cells cells) const {
    return grid_ ? tr_plural("the cell {1}", "the cells {1}", std::ssize(cells), places(cells))
                 : tr_plural("the outlined cell", "the outlined cells", std::ssize(cells));
}

std::string Voice::those(Cells cells) const {
    if (grid_) return places(cells);
    // TRANSLATORS: This cell, both cells, all 3 cells: the subject of "is a mine" or "are safe".
    return cells.size() == 1 ? tr("this") : cells.size() == 2 ? tr("both") : tr("all {0}", cells.size());
}

std::string Voice::other_neighbours(Cells cells) const {
    return grid_ ? places(cells)
                 : tr_plural("its other neighbour", "its other neighbours", std::ssize(cells));
}

std::string Voice::rest_of_board(Cells cells) const {
    return grid_
               ? places(cells)
               : tr_plural("the one other unopened cell", "all the other unopened cells", std::ssize(cells));
}

}  // namespace mines::text
