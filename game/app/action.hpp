// All that a player can ask of the app, by mouse, finger, key or button.
#pragma once

#include <filesystem>
#include <variant>

#include "app/settings.hpp"
#include "records/database/imports.hpp"
#include "records/database/statistics.hpp"
#include "rules/time_sums.hpp"

namespace mines::app {

enum class FileTask : std::uint8_t { Open, Save, ExportCsv, BackUp, Merge, Import };

// Places on the board are in cells, and may lie off it.

// A real button's press or release, Motion or Cancel. The app applies flag mode.
struct UseMouse {
    Input input;
    engine::Point place;
};
// A tap opens or chords, and a long press flags. Flag mode swaps them.
struct Touch {
    engine::Point place;
    bool is_long = false;
};
// Whether the player is using fingers, for instructions that name the gesture.
struct SetTouch {
    bool is_on;
};
// A command from its key.
struct UseKey {
    Command command;
    bool is_shifted = false;    // The cursor takes long steps.
    Pointer hovered = no_cell;  // Under the mouse.
};

// A copy of the view's settings, edited.
struct ChangeSettings {
    Settings settings;
};
// These two apply at once, unless a game is under way.
struct ChooseLevel {
    Grid grid;
    int mines;
};
struct ChooseMode {
    Mode mode;
};
// Opens the cell again, with as many, on the board for which no deal was found.
struct UseMines {
    int mines;
    Pointer first;
};

struct KeySlot {
    Command command;
    int slot;

    bool operator==(const KeySlot&) const = default;
};
// Waits for a key to put there, or stops waiting.
struct Rebind {
    KeySlot slot;
};
// The key that was waited for. Backspace clears the slot, and Esc leaves it.
struct BindKey {
    KeyPress key;
};
struct SetKeyLayout {
    KeyLayout layout;
};

// Dropped or picked.
struct OpenPath {
    std::filesystem::path file;
};
// Dropped together. A folder, or more than one file, is imported.
struct OpenPaths {
    std::vector<std::filesystem::path> paths;
};
// Pasted or dropped.
struct OpenText {
    std::string text;
};
struct ChooseFileFor {
    FileTask task;
};
struct TypeFileName {
    std::string name;
};
struct PickFileEntry {
    int index;
};
struct EnterFolder {
    std::filesystem::path folder;
};
struct PickFileExtension {
    std::string extension;
};
struct SubmitFileName {};

struct ShowCategory {
    Category category;
};
struct SortHistory {
    HistoryColumn column;
    bool descending;
};
struct FilterHistory {
    HistoryFilter filter;
};
// Whether the games imported under a name are the player's own.
struct ClaimName {
    std::string name;
    bool is_users;
};
// It asks first.
struct TakeBack {
    Import which;
    bool is_sure = false;
};
struct WatchGame {
    FinishedGame game;
};
struct PlayAgain {
    FinishedGame game;
};

struct SeekTime {
    Millis time;
};
// Stops just before an event of the replay.
struct SeekEvent {
    int event;
};
struct SetSpeed {
    int index;  // Into replay_speeds.
};
// Goes to the part's longest moment, and to the next longest each time after.
struct ShowTimePart {
    TimePart part;
};
// Shows the proof that a cell is safe, or a mine.
struct Explain {
    Pointer cell;
};
struct TakeLesson {
    int index;  // Into course().
};

struct StartSprint {
    Pattern pattern;
};

// The density slider is pressed, moved or let go. While it is held, an unopened board shows a sample.
struct HoldDensity {
    bool is_held;
    int mines;
};

struct ShowDay {
    std::chrono::year_month_day date;
};
struct PlayDay {
    std::chrono::year_month_day date;
};
struct CopyDay {
    std::chrono::year_month_day date;
};

// In the editor: 0 to 8, Position::hidden or Position::flagged. A cell that is given is painted at once.
struct PickBrush {
    std::uint8_t tile;
    Pointer cell = no_cell;
};
struct ResizePosition {
    Grid grid;
    int mines;
};

using Action =
    std::variant<Command, UseMouse, Touch, SetTouch, UseKey, ChangeSettings, ChooseLevel, ChooseMode,
                 UseMines, Rebind, BindKey, SetKeyLayout, OpenPath, OpenText, ChooseFileFor, TypeFileName,
                 PickFileEntry, EnterFolder, PickFileExtension, SubmitFileName, ShowCategory, SortHistory,
                 WatchGame, PlayAgain, SeekTime, SeekEvent, SetSpeed, Explain, TakeLesson, HoldDensity,
                 ShowDay, PlayDay, CopyDay, PickBrush, ResizePosition, OpenPaths, FilterHistory, ClaimName,
                 TakeBack, ShowTimePart, StartSprint>;

}  // namespace mines::app
