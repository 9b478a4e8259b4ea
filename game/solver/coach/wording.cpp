#include "solver/coach/wording.hpp"

#include <fmt/core.h>

namespace mines::coach {

std::string spelled(int count) {
    constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    return count < std::ssize(words) ? words[count] : std::to_string(count);
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", spelled(count), noun, count == 1 ? "" : "s");
}

std::string_view all_are_mines(int cells) {
    return cells == 1 ? "that is a mine" : cells == 2 ? "both are mines" : "they are all mines";
}

std::string percent(double chance) {
    if (chance > 0 && chance < 0.01) return "under 1%";
    if (chance < 1 && chance > 0.99) return "over 99%";
    return fmt::format("{:.0f}%", chance * 100);
}

std::string Voice::places(std::span<const Pointer> cells) const {
    constexpr std::size_t most = 8;
    std::string list;
    for (std::size_t index = 0; index < std::min(cells.size(), most); ++index) {
        if (index > 0) list += index + 1 == cells.size() ? " and " : ", ";
        list += fmt::format("({},{})", position_.grid.x_of(cells[index]), position_.grid.y_of(cells[index]));
    }
    return cells.size() > most ? fmt::format("{} and {} more", list, cells.size() - most) : list;
}

std::string Voice::cell(Pointer cell) const { return lit_ ? "this cell" : places({&cell, 1}); }

std::string Voice::number(Pointer clue) const {
    const int value = position_.tiles[clue];
    const std::string name = value == 0 ? "empty cell" : std::to_string(value);
    return lit_ ? "this " + name : fmt::format("the {} at {}", name, cell(clue));
}

std::string Voice::numbers(std::span<const Pointer> clues) const {
    if (clues.size() == 1) return number(clues.front());
    return lit_ ? "these numbers" : "the numbers at " + places(clues);
}

std::string Voice::group(std::span<const Pointer> cells) const {
    const std::string noun = cells.size() == 1 ? "cell" : "cells";
    return lit_ ? "the outlined " + noun : fmt::format("the {} {}", noun, places(cells));
}

std::string Voice::namely(std::span<const Pointer> cells) const { return lit_ ? "" : ": " + places(cells); }

}  // namespace mines::coach
