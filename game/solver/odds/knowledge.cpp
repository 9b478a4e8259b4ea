#include "solver/odds/knowledge.hpp"

#include <cassert>

namespace mines::counting {

Knowledge::Knowledge(const Position& position, Pacer pacer)
    : grid_(position.grid),
      pacer_(pacer),
      certainties_(position.tiles.size()),
      links_(position.tiles.size()),
      needs_(position.tiles.begin(), position.tiles.end()),
      undecided_mines_(position.mines) {
    std::ranges::transform(neighbour_offsets, strides_.begin(),
                           [&](Offset by) { return grid_.at(by.dx, by.dy); });
    std::ranges::transform(position.tiles, certainties_.begin(), [](std::uint8_t tile) {
        return tile < Position::hidden ? Certainty::Open : Certainty::Unknown;
    });
    undecided_cells_ = static_cast<int>(std::ranges::count(certainties_, Certainty::Unknown));
    link_all();
    for (Pointer row = 0; row < grid_.cells(); row += grid_.width) {
        pacer.now();
        for (Pointer cell = row, end = row + grid_.width; cell < end; ++cell) {
            if (!position.is_open(cell) || (links_[cell] == 0 && needs_[cell] == 0)) continue;
            changed_.push_back(cell);
            if (!settle_singles()) return;  // At once, while its rows are in the cache.
            if (links_[cell] != 0) clues_.push_back(cell);
            unpaired_.clear();
        }
    }
    const std::span<const Pointer> left = clues();
    unpaired_.assign(left.begin(), left.end());
}

// Whole rows at a time, which vectorises.
void Knowledge::link_all() {
    for (int y = 0; y < grid_.height; ++y) {
        pacer_.now();
        Ring* const links = &links_[grid_.at(0, y)];
        const Certainty* const own = &certainties_[grid_.at(0, y)];
        for (int direction = 0; direction < 8; ++direction) {
            const Offset by = neighbour_offsets[direction];
            if (!grid_.contains(0, y + by.dy)) continue;
            const Certainty* const other = own + grid_.at(0, by.dy);
            const auto bit = static_cast<Ring>(1U << direction);
            const int end = grid_.width - std::max(by.dx, 0);
            for (int x = std::max(-by.dx, 0); x < end; ++x)
                links[x] |= own[x] != other[x + by.dx] ? bit : Ring{};
        }
    }
}

Ring Knowledge::neighbours_that_are(Certainty certainty, Pointer cell) const {
    const int x = grid_.x_of(cell);
    const int y = grid_.y_of(cell);
    unsigned ring = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; ++direction) {
        const Offset by = neighbour_offsets[direction];
        if (!grid_.contains(x + by.dx, y + by.dy)) continue;
        ring |= static_cast<unsigned>(certainties_[beside(cell, direction)] == certainty) << direction;
    }
    return static_cast<Ring>(ring);
}

std::span<const Pointer> Knowledge::clues() {
    std::erase_if(clues_, [&](Pointer number) { return links_[number] == 0; });
    return clues_;
}

std::vector<Pointer> Knowledge::interior() const {
    std::vector<Pointer> cells;
    cells.reserve(undecided_cells_);
    for (Pointer cell = 0; cell < grid_.cells(); ++cell) {
        pacer_.at(cell);
        if (is_interior(cell)) cells.push_back(cell);
    }
    return cells;
}

void Knowledge::decide(Pointer cell, Certainty certainty) {
    assert(is_undecided(cell));
    pacer_.at(cell);
    const bool mine = certainty == Certainty::Mine;
    certainties_[cell] = certainty;
    decided_.push_back(cell);
    --undecided_cells_;
    undecided_mines_ -= mine;
    for (const int direction : Bits(links_[cell])) {
        const Pointer number = beside(cell, direction);
        links_[number] ^= facing(direction);
        needs_[number] = static_cast<std::int8_t>(needs_[number] - mine);
        if (links_[number] != 0 || needs_[number] != 0) changed_.push_back(number);
    }
}

void Knowledge::reveal(Pointer cell, int number) {
    if (is_undecided(cell)) decide(cell, Certainty::Safe);
    become_number(cell, number - ring_sizes[neighbours_that_are(Certainty::Mine, cell)]);
    if (links_[cell] != 0) clues_.push_back(cell);
}

void Knowledge::become_number(Pointer cell, int need) {
    certainties_[cell] = Certainty::Open;
    needs_[cell] = static_cast<std::int8_t>(need);
    links_[cell] = neighbours_that_are(Certainty::Unknown, cell);
    for (const int direction : Bits(links_[cell])) links_[beside(cell, direction)] |= facing(direction);
    changed_.push_back(cell);
}

void Knowledge::start_supposing() { suppositions_.push_back({decided_.size(), unpaired_.size()}); }

void Knowledge::suppose_open(Pointer cell, int mines) {
    suppositions_.push_back({decided_.size(), unpaired_.size(), cell, links_[cell]});
    if (is_undecided(cell)) decide(cell, Certainty::Safe);
    become_number(cell, mines);
}

void Knowledge::retract() {
    const Supposition last = suppositions_.back();
    suppositions_.pop_back();
    if (last.opened != no_cell) {
        const bool decided_it = last.decided < decided_.size() && decided_[last.decided] == last.opened;
        undecide_down_to(last.decided + decided_it);
        for (const int direction : Bits(links_[last.opened]))
            links_[beside(last.opened, direction)] ^= facing(direction);
        links_[last.opened] = last.opened_links;
        certainties_[last.opened] = Certainty::Safe;
    }
    undecide_down_to(last.decided);
    changed_.clear();
    unpaired_.resize(last.unpaired);
    broken_number_ = no_cell;
}

void Knowledge::undecide_down_to(std::size_t decided) {
    for (; decided_.size() > decided; decided_.pop_back()) {
        const Pointer cell = decided_.back();
        const bool mine = is_mine(cell);
        certainties_[cell] = Certainty::Unknown;
        ++undecided_cells_;
        undecided_mines_ += mine;
        for (const int direction : Bits(links_[cell])) {
            const Pointer number = beside(cell, direction);
            links_[number] |= facing(direction);
            needs_[number] = static_cast<std::int8_t>(needs_[number] + mine);
        }
    }
}

bool Knowledge::settle_singles() {
    while (!changed_.empty() && broken_number_ == no_cell) {
        const Pointer number = changed_.back();
        changed_.pop_back();
        pacer_.at(number);
        const Ring cells = links_[number];
        const int mines = need(number);
        if (mines < 0 || mines > ring_sizes[cells]) {
            broken_number_ = number;
        } else if (mines == 0 || mines == ring_sizes[cells]) {
            for (const int direction : Bits(cells))
                decide(beside(number, direction), mines == 0 ? Certainty::Safe : Certainty::Mine);
        } else {
            unpaired_.push_back(number);
        }
    }
    return broken_number_ == no_cell;
}

bool Knowledge::settle_pairs() {
    while (settle_singles() && !unpaired_.empty()) {
        const Pointer number = unpaired_.back();
        unpaired_.pop_back();
        pacer_.at(number);
        if (links_[number] != 0) compare_with_neighbours(number);
    }
    return broken_number_ == no_cell;
}

// If one clue needs as many more mines than another as it has cells of its own, those are all mines, and
// the other's own cells are safe.
void Knowledge::compare_with_neighbours(Pointer clue) {
    constexpr int centre = patch_bit({0, 0});
    const Patch cells = patch_of(links_[clue], centre);
    for (const int bit : Bits(clues_of(clue, links_[clue]) ^ Patch{1} << centre)) {
        const Pointer other = in_patch(clue, bit);
        const Patch other_cells = patch_of(links_[other], bit);
        if (cells == other_cells) continue;
        const int shared = ring_sizes[ring_of(other_cells & cells)];
        const int surplus = need(clue) - need(other);
        const bool fills_own = surplus == ring_sizes[links_[clue]] - shared;
        if (!fills_own && -surplus != ring_sizes[links_[other]] - shared) continue;
        decide_patch(clue, cells & ~other_cells, fills_own ? Certainty::Mine : Certainty::Safe);
        decide_patch(clue, other_cells & ~cells, fills_own ? Certainty::Safe : Certainty::Mine);
        changed_.push_back(clue);  // It has yet to meet the rest.
        return;
    }
}

void Knowledge::decide_patch(Pointer centre, Patch cells, Certainty certainty) {
    for (const int bit : Bits(cells)) decide(in_patch(centre, bit), certainty);
}

}  // namespace mines::counting
