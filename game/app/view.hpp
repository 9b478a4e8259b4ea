// All that the window shows. It borrows from the app, so it lasts until the app's next action, update or
// tick.
#pragma once

#include <bitset>

#include "app/banner.hpp"
#include "app/picture.hpp"
#include "history/importer.hpp"
#include "records/database/practice.hpp"
#include "solver/clicks/lost_clicks.hpp"
#include "solver/coach/review.hpp"
#include "solver/pace/time_budget.hpp"
#include "text/pace.hpp"

namespace mines::app {

enum class Panel : std::uint8_t {
    None,
    Settings,
    Keys,
    Statistics,
    Practice,
    Review,
    Help,
    Files,
    Daily,
    Imports
};
enum class Face : std::uint8_t { Smile, Gasp, Dead, Shades, Asleep };

// For the top bar.
struct Dashboard {
    BoardSpec spec;  // Without its seed.
    int mines_left = 0;
    Face face = Face::Smile;
    std::optional<Millis> clock;
};

inline constexpr std::array replay_speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

// Commands Left, Right and Pause step and play.
struct ReplayView {
    bool is_playing = false;
    Millis time{};
    int speed = 0;
    Score score;                     // At the end.
    const Review* review = nullptr;  // Null while it is being made.
    float review_progress = 0;
    const GradedMove* upcoming = nullptr;  // The move about to be made, while stopped.

    const TimeBudget* budget = nullptr;  // Null while it is being made.
    std::optional<TimePart> part;        // As chosen by ShowTimePart,
    std::span<const TimeSpent> moments;  // and its longest moments.
    bool shows_heat = false;
    bool shows_plan = false;
    const LostClicks* lost_clicks = nullptr;  // With the plan.
};

// A second board of the same size, to be shown next to the first.
struct SideBoard {
    BoardPicture picture;
    std::string caption;
    std::string main_caption;
};

// Its size and mines are the dashboard's.
struct EditorView {
    std::uint8_t brush = 0;
    bool can_undo = false;
};

struct DailyView {
    enum class State : std::uint8_t { Unplayed, Tried, Cleared, ToCome };

    std::chrono::year_month_day today;  // Filled even while the panel is closed.
    std::chrono::year_month_day selected;
    int streak = 0;
    std::string result;       // Of the selected day; empty if it has not been played.
    std::vector<State> days;  // Of its month.
    bool has_earlier_month = false;
    bool puzzles_are_done = false;
};

struct DebugView {
    // It gives the board away, so it is here only after CopySeed, which labels the game, or once that
    // does not matter. CopySeed is not possible if the board has none.
    std::optional<Seed> seed;
};

struct SettingsView {
    std::string no_guess_share;  // A sentence.
    bool share_is_stale = false;
};

struct StatisticsView {
    Category category;
    std::span<const Category> played;        // Those with games, smallest first.
    const Statistics* statistics = nullptr;  // Null while it is being read.
    int helped_wins = 0;
    std::span<const int> order;  // Of its history, as last sorted.
    SortHistory sorting{};
    HistoryFilter filter;
    std::span<const PlayerName> players;
};

struct ReportView {
    bool is_read = false;
    std::span<const LevelReport> levels;  // That with the most time played first.
    std::optional<float> progress;        // While stored games are still being analysed.
};

struct ImportsView {
    std::span<const PlayerName> players;
    std::span<const Import> imports;
    std::span<const RefusedFile> refused;  // By the last import.
};

struct SprintEntry {
    Pattern pattern;
    Millis reaction;   // 0 before the first sprint.
    bool is_mastered;  // The last sprint was quick and careful enough.
    bool is_due;
};

struct PracticeView {
    int drills = 0;  // Command::Practise takes the first of them.
    int drills_due = 0;
    std::span<const PatternCost> costs;
    std::vector<SprintEntry> sprints;  // Those that are due first.
};

struct FileEntry {
    bool is_file = false;
    std::string name;
};

struct FilePlace {
    std::string name;
    std::filesystem::path folder;
};

struct FileFormatChoice {
    std::string name;
    std::string extension;
    bool is_chosen = false;
};

struct FilesView {
    std::string title;
    std::string folder;             // Empty for a download, which has no places or entries either.
    std::vector<FilePlace> places;  // Home, and recent folders.
    std::span<const FileEntry> entries;
    std::vector<FileFormatChoice> formats;
    std::string name;
    unsigned name_version =
        0;  // Changes when the app, not the typing, wants the name shown and focused anew.
    std::string warning;
    std::string verb;  // On the button for SubmitFileName.
};

struct View {
    const Settings& settings;
    const Keymap& keys;  // As they work on the player's keyboard.

    unsigned activity = 0;  // Changes with each game, replay, position or run of drills.
    BoardPicture board;
    std::optional<SideBoard> side_board;
    std::vector<text::CounterRow> counters;  // Live, in a replay; in a game if the player wants them.
    Dashboard dashboard;
    Labels labels;  // Of the player's game.
    Banner banner;
    std::optional<Banner> storage_problem;
    BoardSpec board_chosen;  // The next game's while a change is waiting; otherwise the board on show.
    std::optional<ReplayView> replay;
    std::optional<EditorView> editor;

    Panel panel = Panel::None;
    // Each is filled while its panel is open; `practice` and `report` for the statistics.
    SettingsView settings_panel;
    StatisticsView statistics;
    PracticeView practice;
    ReportView report;
    ImportsView imports;
    FilesView files;
    DailyView daily;
    std::optional<KeySlot> rebinding;
    DebugView debug;

    std::bitset<command_count> impossible;
    std::bitset<command_count> switched_on;

    bool can(Command command) const { return !impossible[static_cast<int>(command)]; }
    // Of Pause, Odds, FlagMode, Fullscreen, Debug, RevealMines, ShowPointers and PlayBot.
    bool is_on(Command command) const { return switched_on[static_cast<int>(command)]; }
};

}  // namespace mines::app
