#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mines {

// The hardest idea in a proof. The numbers are stored in players' databases: append, never reorder.
enum class Pattern : std::uint8_t {
    Single,  // One number at a time.
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Pair,   // Any other two numbers that share cells.
    Chain,  // Three or more numbers taken together.
    MineCount,
};

inline constexpr std::array<std::string_view, 8> pattern_names{
    "single number", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair of numbers", "chain of numbers", "mine count"};

constexpr std::string_view name_of(Pattern pattern) { return pattern_names[static_cast<int>(pattern)]; }

}  // namespace mines
