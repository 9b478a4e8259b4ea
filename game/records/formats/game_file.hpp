// What a file can hold.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "engine/system/clock.hpp"
#include "rules/recording.hpp"

namespace mines {

// A board to play.
struct BoardFile {
    Recording start;                     // Its setup events are the file's open cells and flags.
    std::optional<Position> as_written;  // Of a .mine: its cells before any 0 spreads.
    Mode mode = Mode::Classic;           // Of a board code.
};

// Whether a hint, the odds, undo or another aid was used. Most formats do not say.
enum class Aids : std::uint8_t { Unknown, None, Used };

// A game to watch. The texts are valid UTF-8 without control characters, and empty if unknown.
struct ReplayFile {
    Recording recording;
    std::string player;
    std::string program;
    std::string mode;             // One of mode_names, or another program's mode, such as "density".
    bool is_known_board = false;  // The player may have seen the mines before.
    Aids aids = Aids::Unknown;
    std::optional<engine::Timestamp> played_at;  // When the game ended.

    // Classic, unless `mode` names one of ours.
    Mode our_mode() const {
        const auto* const found = std::ranges::find(mode_names, mode);
        return found == mode_names.end() ? Mode::Classic : static_cast<Mode>(found - mode_names.begin());
    }
};

// A Position has no layout, so it can be analysed but not played.
struct GameFile : std::variant<BoardFile, Position, ReplayFile> {
    using variant::variant;

    // How many boards follow this one in its text. Whoever uses only this one must tell the player.
    int further_boards = 0;
    // A Position that came as a bare grid, for the editor. Its `mines` is playable, but only an estimate.
    bool lacks_mine_count = false;
};

}  // namespace mines
