// Small pieces of English that the coach's sentences share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace mines::coach {

// "no", "one", "two" and so on; figures from ten.
std::string spelled(int count);
// "one mine", "two mines".
std::string counted(int count, std::string_view noun);
// "that is a mine", "both are mines", "they are all mines".
std::string_view all_are_mines(int cells);
// "25%". Never rounds a doubt to 0% or 100%.
std::string percent(double chance);

// How a sentence points at cells: by their light in the window, or by coordinates.
class Voice {
public:
    enum class Kind : std::uint8_t { Lit, Written };

    Voice(const Position& position, Kind kind) : position_(position), lit_(kind == Kind::Lit) {}

    std::string cell(Pointer cell) const;
    std::string number(Pointer clue) const;
    std::string numbers(std::span<const Pointer> clues) const;
    std::string group(std::span<const Pointer> cells) const;
    // Names the cells that a sentence has just described, unless they are lit.
    std::string namely(std::span<const Pointer> cells) const;

private:
    std::string places(std::span<const Pointer> cells) const;

    const Position& position_;
    bool lit_;
};

}  // namespace mines::coach
