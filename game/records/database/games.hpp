// Games as the player's database keeps them.
#pragma once

#include <chrono>
#include <compare>
#include <memory>
#include <string>

#include "engine/system/clock.hpp"
#include "rules/score.hpp"

namespace mines {

// Why a game sets no record, but for Imported. The numbers are stored in players' databases: append, never
// reorder.
enum class Label : std::uint8_t {
    Assisted,  // A hint, the odds, undo, the bot or revealed mines.
    Resumed,   // Continued after a launch.
    Paused,
    Repeated,  // The same board again.
    Chosen,    // The board came from a seed, a code or a file.
    Daily,
    Imported,  // From a replay file. By itself it bars no record.
    Variant,   // Played by rules that this game lacks, such as another program's "lucky" mode.
    Limited,   // Dealt within the player's 3BV limits.
};

inline constexpr std::array<std::string_view, 9> label_names{
    "assisted", "resumed", "paused", "repeated", "chosen", "daily", "imported", "variant", "limited"};

struct Labels {
    unsigned bits = 0;

    static constexpr Labels of(std::initializer_list<Label> list) {
        Labels labels;
        for (const Label label : list) labels.add(label);
        return labels;
    }
    constexpr void add(Label label) { bits |= 1U << static_cast<unsigned>(label); }
    constexpr bool has(Label label) const { return has_any(of({label})); }
    constexpr bool has_any(Labels others) const { return (bits & others.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr bool allow_record() const { return (bits & ~of({Label::Imported}).bits) == 0; }

    bool operator==(const Labels&) const = default;
};

// Such as "assisted paused".
std::string text_of(Labels labels);

// The window's game, lent for the length of one call. From one call to the next, events may have been added
// or taken off at the end, and the layout may have been replaced.
struct LiveGame {
    BoardSpec spec;
    // Null or empty until mines are laid. Keep passing the same pointer for as long as they stay put.
    std::shared_ptr<const Layout> layout;
    InputRules rules;  // As they were before the first event.
    std::span<const InputEvent> events;
    int setup_events = 0;
    Millis elapsed{};
    Labels labels;
};

// An unfinished game, exactly as it was last saved.
struct ResumedGame {
    BoardSpec spec;
    Recording recording;  // Its layout is empty if no mines had been laid.
    Millis elapsed{};
    Labels labels;
};

using GameId = std::int64_t;
using ImportId = std::int64_t;
using engine::Timestamp;

std::chrono::year_month_day local_date_of(Timestamp time);
// In the player's time zone, such as "2027-01-31 18:05:09".
std::string local_text_of(Timestamp time);

// Where a game, or a drill made from it, came from. Both are empty for a game played here.
struct Origin {
    ImportId import_id = 0;
    std::string player;  // As the file names them, if it does.

    bool operator==(const Origin&) const = default;
};

// A row of the history.
struct FinishedGame {
    GameId id = 0;  // Unique across machines.
    Timestamp finished_at;
    BoardSpec spec;
    Score score;  // Status::Playing means abandoned.
    Labels labels;
    bool is_users = true;  // Played here, or under a name that the user has claimed.
    Origin origin;

    bool is_won() const { return score.status == Status::Won; }
    bool can_set_record() const { return is_won() && is_users && labels.allow_record(); }
    // Lost or left within a second, or after one click.
    bool is_instant_restart() const;
    // How far it got: the share of the 3BV that was solved, from 0 to 1.
    double progress() const;
    // "won", "lost" or "abandoned".
    std::string_view result() const;

    bool operator==(const FinishedGame&) const = default;
};

// The games that are compared with each other.
struct Category {
    int width = 0;
    int height = 0;
    int mines = 0;
    Mode mode = Mode::Classic;
    FirstClick first_click = FirstClick::Safe;

    auto operator<=>(const Category&) const = default;
};

// Goes by what the first click really does, whatever the setting: a no-guess board always starts with an
// opening, and a board with no room for one even in a corner never does.
constexpr Category category_of(const BoardSpec& spec) {
    constexpr int cells_of_corner_opening = 4;
    FirstClick first_click = spec.mode == Mode::NoGuess ? FirstClick::Opening : spec.first_click;
    if (spec.grid.cells() - spec.mines < cells_of_corner_opening) first_click = FirstClick::Safe;
    return {spec.grid.width, spec.grid.height, spec.mines, spec.mode, first_click};
}

}  // namespace mines
