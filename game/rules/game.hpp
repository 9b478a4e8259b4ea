#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rules/layout.hpp"
#include "rules/position.hpp"

namespace mines {

using Millis = std::chrono::duration<std::int32_t, std::milli>;

// What the player has done to a cell. A question mark behaves as hidden.
enum class Cover : std::uint8_t { Hidden, Questioned, Flagged, Open };
enum class Status : std::uint8_t { Ready, Playing, Won, Lost };

enum class Action : std::uint8_t {
    Open,
    Chord,
    ToggleFlag,
    CycleMark,  // Flag, question mark, plain.
};

struct Move {
    Action action;
    Pointer cell;
    Millis at{};

    bool operator==(const Move&) const = default;
};

inline bool opens(const Move& move) { return move.action == Action::Open || move.action == Action::Chord; }

int flags_around(Grid grid, std::span<const Cover> covers, Pointer cell);

// The rules: two flat arrays, the truth and the cover, changed only by apply().
class Game {
public:
    // Lays a classic board at the first opening, unless lay() has supplied one by then.
    explicit Game(const BoardSpec& spec);
    explicit Game(Layout layout);
    // Copies of a game share their layout, as do these.
    Game(const BoardSpec& spec, std::shared_ptr<const Layout> layout);

    // Returns whether the move changed anything.
    bool apply(const Move& move);

    // Supplies or moves the mines. The layout must agree with every open number.
    void lay(Layout layout);

    // The cells that a move would open directly, before any spread.
    Neighbours targets(const Move& move) const;
    // What the open key does on a cell.
    Action open_or_chord(Pointer cell) const { return is_open(cell) ? Action::Chord : Action::Open; }

    const BoardSpec& spec() const { return spec_; }
    Grid grid() const { return spec_.grid; }
    const Layout& layout() const { return *layout_; }
    const std::shared_ptr<const Layout>& shared_layout() const { return layout_; }
    Cover cover(Pointer cell) const { return covers_[cell]; }
    std::span<const Cover> covers() const { return covers_; }
    bool is_open(Pointer cell) const { return covers_[cell] == Cover::Open; }
    bool can_open(Pointer cell) const { return covers_[cell] < Cover::Flagged; }
    int flags_around(Pointer cell) const { return mines::flags_around(grid(), covers_, cell); }

    Status status() const { return status_; }
    bool is_over() const { return status_ == Status::Won || status_ == Status::Lost; }
    int flags() const { return flags_; }
    int mines_left() const { return spec_.mines - flags_; }
    int safe_cells_left() const { return safe_cells_left_; }
    Pointer first_cell() const { return first_cell_; }
    // The safe cells that the last move opened, nearest first.
    std::span<const Pointer> last_opened() const { return last_opened_; }

    // A mine that was hit appears as hidden.
    Position position() const;

private:
    bool mark(const Move& move);
    bool open(const Move& move);
    void spread();

    BoardSpec spec_;
    std::shared_ptr<const Layout> layout_;
    std::vector<Cover> covers_;
    std::vector<Pointer> last_opened_;
    Status status_ = Status::Ready;
    int flags_ = 0;
    int safe_cells_left_;
    Pointer first_cell_ = no_cell;
};

}  // namespace mines
