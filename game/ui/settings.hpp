#pragma once

#include "engine/geometry.hpp"
#include "records/database/database.hpp"
#include "ui/input/keymap.hpp"

namespace mines::ui {

inline constexpr engine::Size least_window{640, 480};
inline constexpr int least_scale_percent = 100;
inline constexpr int most_scale_percent = 300;

struct Settings {
    BoardSpec board;  // Of the next game; its seed is not used.
    std::string theme = "dark";
    bool fullscreen = false;
    engine::Size window;    // Empty until the first launch has chosen one.
    int scale_percent = 0;  // 0 until the first launch has chosen one.
    bool reduced_motion = false;
    int volume_percent = 50;
    bool click_chords = true;
    bool question_marks = false;
    bool tint_overflagged = false;
    bool keys_at_pointer = false;
    bool is_newcomer = true;    // Until the first win, or the first look at the help.
    unsigned lessons_done = 0;  // A bit for each lesson of the course.
    Keymap keymap;

    bool operator==(const Settings&) const = default;
};

// A value that is missing or makes no sense reads as the default.
Settings load_settings(const Database& database);
// Writes only what differs, so that two windows keep each other's changes.
void store_changes(Database& database, Settings before, Settings after);

}  // namespace mines::ui
