// The noun phrases that the coach's sentences take.
#pragma once

#include <optional>
#include <span>

#include "rules/grid.hpp"
#include "text/language.hpp"

namespace mines::text {

// "one mine", "2 mines".
std::string mines_text(std::int64_t count);

// Adds a sentence to a paragraph. Either may be empty.
void append_sentence(std::string& paragraph, const std::string& sentence);

// How a sentence points at cells: by their light in the window or, given the grid, by coordinates.
class Voice {
public:
    using Cells = std::span<const Pointer>;

    Voice() = default;
    explicit Voice(Grid grid) : grid_(grid) {}

    // "this cell".
    std::string cell(Pointer cell) const;
    // "this 2", "these numbers". `number` is what a lone clue shows.
    std::string numbers(Cells clues, int number) const;
    // "the outlined cells".
    std::string group(Cells cells) const;
    // Cells that the sentence has just counted: "this", "both", "all 3".
    std::string those(Cells cells) const;
    // "its other neighbours".
    std::string other_neighbours(Cells cells) const;
    // "all the other unopened cells".
    std::string rest_of_board(Cells cells) const;

private:
    std::string places(Cells cells) const;

    std::optional<Grid> grid_;
};

}  // namespace mines::text
