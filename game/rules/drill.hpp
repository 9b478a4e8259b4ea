// A position to practise, as the coach makes it and the player's database keeps it.
#pragma once

#include <array>
#include <chrono>
#include <string_view>

#include "rules/position.hpp"
#include "rules/recording.hpp"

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

// Keywords for JSON, the same in every language.
inline constexpr std::array<std::string_view, 8> pattern_names{
    "single number", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair of numbers", "chain of numbers", "mine count"};

constexpr std::string_view name_of(Pattern pattern) { return pattern_names[static_cast<int>(pattern)]; }

// When a drill comes back. A new one has a streak of 0 and is due at once.
struct Schedule {
    int streak = 0;  // Right answers in a row.
    std::chrono::sys_seconds due{};

    bool operator==(const Schedule&) const = default;
};

// A small position in which to find a safe cell. Its flags are all right.
struct Drill {
    Position position;
    Pattern pattern = Pattern::Single;
    Pointer focus = no_cell;  // A safe cell that the pattern proves: the model answer.
    Millis time_lost{};       // What missing it cost in the game that it came from.
    bool lost_game = false;
    Schedule schedule;

    bool operator==(const Drill&) const = default;
};

}  // namespace mines
