#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/grid.hpp"
#include "rules/message.hpp"
#include "rules/random.hpp"

namespace mines {

// The numbers of these enumerations are stored in players' databases: append, never reorder.
enum class Mode : std::uint8_t { Classic, NoGuess, Fair };
enum class FirstClick : std::uint8_t { Safe, Opening };
// The hardest step a no-guess board needs: single numbers, pairs, or longer chains and the mine count.
enum class Grade : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> mode_names{"classic", "no-guess", "fair"};
inline constexpr std::array<std::string_view, 2> first_click_names{"safe", "opening"};
inline constexpr std::array<std::string_view, 3> grade_names{"easy", "medium", "hard"};

constexpr std::string_view name_of(Mode mode) { return mode_names[static_cast<int>(mode)]; }
constexpr std::string_view name_of(Grade grade) { return grade_names[static_cast<int>(grade)]; }

inline constexpr int min_side = 2;
inline constexpr int max_side = 2000;

struct Level {
    std::string_view name;
    Grid grid;
    int mines;
};

// Five of rising density, and then the Beginner that the rankings play.
inline constexpr std::array<Level, 6> levels{{{"starter", {16, 16}, 28},
                                              {"beginner", {9, 9}, 10},
                                              {"intermediate", {16, 16}, 40},
                                              {"expert", {30, 16}, 99},
                                              {"evil", {30, 20}, 130},
                                              {"ranked-beginner", {8, 8}, 10}}};

// Everything that decides a board, apart from where it is first opened.
struct BoardSpec {
    Grid grid = levels[0].grid;
    int mines = levels[0].mines;
    Mode mode = Mode::Classic;
    FirstClick first_click = FirstClick::Safe;
    std::optional<Grade> grade;  // No-guess only; empty takes any.
    Seed seed = 0;

    bool operator==(const BoardSpec&) const = default;
};

// Null for a custom board.
const Level* level_of(Grid grid, int mines);

// The one place where a board's limits are checked. Wide arguments, so that parsers can pass what they read.
std::optional<Message> why_unplayable(std::int64_t width, std::int64_t height, std::int64_t mines);

// The nearest playable count.
int mines_for_density(Grid grid, double percent);
double density_percent(Grid grid, int mines);

}  // namespace mines
