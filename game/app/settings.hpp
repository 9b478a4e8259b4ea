#pragma once

#include <string>

#include "app/keymap.hpp"
#include "engine/geometry.hpp"
#include "rules/spec.hpp"

namespace mines {
class Database;
}

namespace mines::app {

inline constexpr int least_scale_percent = 100;
inline constexpr int most_scale_percent = 300;

inline constexpr int least_cell_size = 12;
inline constexpr int most_cell_size = 96;

// Only boards with such a 3BV are dealt. They hold for the one size and mine count that they were set for.
struct BbbvLimits {
    Grid grid;
    int mines = 0;
    int least = 0;
    int most = 0;

    bool suit(const BoardSpec& board) const { return grid == board.grid && mines == board.mines; }
    bool operator==(const BbbvLimits&) const = default;
};

struct Settings {
    BoardSpec board;       // Of the next game; its seed is not used.
    std::string language;  // One of text::language_tags, or empty to follow the system.
    std::string theme = "dark";
    bool fullscreen = false;
    bool maximised = false;
    engine::Size window;    // Empty until the first launch has chosen one.
    int scale_percent = 0;  // 0 until the first launch has chosen one.
    bool reduced_motion = false;
    int volume_percent = 50;
    bool click_chords = true;
    bool question_marks = false;
    bool tint_overflagged = false;
    bool keys_at_pointer = false;
    int cell_size = 0;  // In pixels at scale 1. 0 fits the board to the window.
    std::string player_name;
    int restart_below_percent = 0;  // A loss with less than this cleared starts the next game at once.
    BbbvLimits bbbv_limits;
    bool hides_clock = false;
    bool shows_counters = false;
    bool is_newcomer = true;                    // Until the first win, or the first look at the help.
    bool is_guided = false;                     // A new player's first game is coached.
    unsigned lessons_done = 0;                  // A bit for each lesson of the course.
    int puzzles_done_on = 0;                    // The day, counted from 1970.
    std::array<std::string, 3> recent_folders;  // The latest first.
    Keymap keymap;

    bool operator==(const Settings&) const = default;
};

// Keeps the density.
void limit_sides(BoardSpec& board, int longest_side);

// Gives someone who has never launched the game a newcomer's settings, which are not the defaults.
void welcome_new_player(Database& database);
// A value that is missing or makes no sense reads as the default.
Settings load_settings(const Database& database);
// Writes only what differs, so that two windows keep each other's changes.
void store_changes(Database& database, Settings before, Settings after);

}  // namespace mines::app
