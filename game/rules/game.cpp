#include "rules/game.hpp"

#include <cassert>

namespace mines {

int flags_around(Grid grid, std::span<const Cover> covers, Pointer cell) {
    int flags = 0;
    grid.for_each_neighbour(cell, [&](Pointer neighbour) { flags += covers[neighbour] == Cover::Flagged; });
    return flags;
}

Game::Game(const BoardSpec& spec, std::shared_ptr<const Layout> layout)
    : spec_(spec),
      layout_(std::move(layout)),
      covers_(spec.grid.cells()),
      safe_cells_left_(spec.grid.cells() - spec.mines) {}

Game::Game(const BoardSpec& spec) : Game(spec, std::make_shared<const Layout>()) {}

Game::Game(Layout layout) : Game(BoardSpec{.grid = layout.grid(), .mines = layout.mine_count()}) {
    lay(std::move(layout));
}

void Game::lay(Layout layout) {
    assert(layout.grid() == spec_.grid && layout.mine_count() == spec_.mines);
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

bool Game::apply(const Move& move) {
    assert(grid().contains(move.cell));
    last_opened_.clear();
    if (is_over()) return false;
    return opens(move) ? open(move) : mark(move);
}

Neighbours Game::targets(const Move& move) const {
    Neighbours cells;
    if (is_over()) return cells;
    if (move.action == Action::Open && can_open(move.cell)) cells.add(move.cell);
    if (move.action == Action::Chord && is_open(move.cell) &&
        flags_around(move.cell) == layout_->value(move.cell)) {
        for (const Pointer neighbour : grid().neighbours(move.cell)) {
            if (can_open(neighbour)) cells.add(neighbour);
        }
    }
    return cells;
}

bool Game::mark(const Move& move) {
    Cover& cover = covers_[move.cell];
    if (cover == Cover::Open) return false;
    const bool cycles = move.action == Action::CycleMark;
    if (cover == Cover::Flagged) {
        cover = cycles ? Cover::Questioned : Cover::Hidden;
        --flags_;
    } else if (cover == Cover::Questioned && cycles) {
        cover = Cover::Hidden;
    } else {
        cover = Cover::Flagged;
        ++flags_;
    }
    return true;
}

bool Game::open(const Move& move) {
    const Neighbours cells = targets(move);
    if (cells.size() == 0) return false;
    if (status_ == Status::Ready) {
        if (layout_->empty()) lay(random_layout(spec_, move.cell));
        first_cell_ = move.cell;
        status_ = Status::Playing;
        last_opened_.reserve(safe_cells_left_);  // Untouched pages cost nothing, and regrowing would copy.
    }
    for (const Pointer cell : cells) {
        covers_[cell] = Cover::Open;
        if (layout_->has_mine(cell)) {
            status_ = Status::Lost;
        } else {
            last_opened_.push_back(cell);
        }
    }
    spread();
    safe_cells_left_ -= static_cast<int>(last_opened_.size());
    if (status_ != Status::Lost && safe_cells_left_ == 0) status_ = Status::Won;
    return true;
}

// Not recursive: one region can span the board. last_opened_ is the queue.
void Game::spread() {
    const Grid board = grid();
    Cover* const covers = covers_.data();
    const std::uint8_t* const values = layout_->values().data();
    for (std::size_t next = 0; next < last_opened_.size(); ++next) {
        const Pointer cell = last_opened_[next];
        if (values[cell] != 0) continue;
        board.for_each_neighbour(cell, [&](Pointer neighbour) {
            if (covers[neighbour] >= Cover::Flagged) return;
            covers[neighbour] = Cover::Open;  // Before queueing, so that no cell is queued twice.
            last_opened_.push_back(neighbour);
        });
    }
}

Position Game::position() const {
    Position seen{grid(), spec_.mines, std::vector<std::uint8_t>(covers_.size())};
    // With no layout nothing is open, so any values will do.
    const std::uint8_t* const values = layout_->empty() ? seen.tiles.data() : layout_->values().data();
    std::transform(
        covers_.begin(), covers_.end(), values, seen.tiles.begin(), [](Cover cover, std::uint8_t value) {
            const std::uint8_t covered = cover == Cover::Flagged ? Position::flagged : Position::hidden;
            return cover == Cover::Open && value != mine_value ? value : covered;
        });
    return seen;
}

}  // namespace mines
