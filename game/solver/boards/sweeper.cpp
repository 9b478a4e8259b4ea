#include "solver/boards/sweeper.hpp"

#include <cassert>

namespace mines::boards {

using counting::facing;

namespace {

template <class Test>
constexpr Ring ring_where(Test test) {
    unsigned ring = 0;
    for (unsigned i = 0; i < 8; ++i) ring |= test(neighbour_offsets[i]) ? 1U << i : 0;
    return static_cast<Ring>(ring);
}

constexpr Ring ring_toward(Offset to) {
    return ring_where([&](Offset by) { return by.dx == to.dx && by.dy == to.dy; });
}

// A cell's neighbours that do not touch another cell, at `other` from it, and are not that cell.
constexpr Ring ring_apart_from(Offset other) {
    return ring_where([&](Offset by) {
        const int dx = by.dx - other.dx;
        const int dy = by.dy - other.dy;
        return dx * dx > 1 || dy * dy > 1;
    });
}

// A place from which a second number can share neighbours with the first.
struct Partner {
    Offset at;
    Ring only_own;
    Ring only_theirs;
};

constexpr std::array<Partner, 24> partners = [] {
    std::array<Partner, 24> all{};
    std::size_t count = 0;
    for (int dy = -2; dy <= 2; ++dy) {
        for (int dx = -2; dx <= 2; ++dx) {
            if (dx == 0 && dy == 0) continue;
            all[count++] = {{dx, dy}, ring_apart_from({dx, dy}), ring_apart_from({-dx, -dy})};
        }
    }
    return all;
}();

}  // namespace

Sweeper::Plane::Plane(Grid grid) : margin_(2 * grid.width + 2), bytes_(grid.cells() + 2 * margin_) {}

Sweeper::Sweeper(Grid grid, Pacer pacer)
    : grid_(grid),
      pacer_(pacer),
      on_board_around_(grid),
      mined_(grid),
      known_(grid),
      mines_around_(grid),
      unknown_around_(grid),
      proved_(grid),
      asleep_(grid),
      awaits_pairs_(grid),
      awake_(grid.cells() + 1) {
    std::ranges::transform(neighbour_offsets, steps_.begin(),
                           [&](Offset by) { return grid.at(by.dx, by.dy); });
    for (int y = 0; y < grid.height; ++y) {
        pacer_.at(y);
        const auto ring_at = [&](int x) {
            return ring_where([&](Offset by) { return grid.contains(x + by.dx, y + by.dy); });
        };
        std::fill_n(&on_board_around_[grid.at(0, y)], grid.width, ring_at(1));
        for (const int x : {0, grid.width - 1}) on_board_around_[grid.at(x, y)] = ring_at(x);
    }
}

void Sweeper::start(std::span<const std::uint8_t> mined, int mines, Pointer first) {
    assert(std::ssize(mined) == grid_.cells() && !mined[first]);
    pacer_.now();
    std::ranges::copy(mined, mined_.cells());
    const int cells = grid_.cells();
    const std::array<int, 8> steps = steps_;
    const std::uint8_t* const has_mine = mined_.cells();
    const Ring* const on_board = on_board_around_.cells();
    Ring* const mines_around = mines_around_.cells();
    for (Pointer cell = 0; cell < cells; ++cell) {
        Ring ring = 0;
#pragma GCC unroll 8
        for (int i = 7; i >= 0; --i) ring = static_cast<Ring>(ring + ring + has_mine[cell + steps[i]]);
        mines_around[cell] = ring & on_board[cell];
    }
    pacer_.now();
    unknown_around_ = on_board_around_;
    for (Plane* const plane : {&known_, &proved_, &asleep_, &awaits_pairs_}) plane->clear();
    awake_count_ = 0;
    pair_queue_.clear();
    stuck_.clear();
    provers_.clear();
    safe_cells_left_ = cells - mines;
    mines_known_ = 0;
    settle(first);
}

// Without branches, so that it vectorises: it saves half of all sweeps on Expert, and most on larger
// boards.
bool Sweeper::has_coin_toss() const {
    const auto any_along = [&](Offset to) {
        const Ring toward = ring_toward(to);
        const Ring behind = ring_apart_from(to);
        const Ring beyond = ring_apart_from({-to.dx, -to.dy});
        const int step = grid_.at(to.dx, to.dy);
        const int cells = grid_.cells();
        std::uint8_t found = 0;
        for (Pointer cell = 0; cell < cells; ++cell) {
            const Pointer next = cell + step;
            const auto witnesses =
                static_cast<Ring>((safe_around(cell) & behind) | (safe_around(next) & beyond) | known_[cell] |
                                  known_[next] | (~on_board_around_[cell] & toward));
            found |= static_cast<std::uint8_t>((witnesses == 0) & (mined_[cell] ^ mined_[next]));
        }
        pacer_.now();
        return found != 0;
    };
    // Only the four cells at its corners can tell a square's diagonals apart.
    const auto any_square = [&] {
        constexpr Ring up_left = ring_toward({-1, -1});
        constexpr Ring up_right = ring_toward({1, -1});
        constexpr Ring down_left = ring_toward({-1, 1});
        constexpr Ring down_right = ring_toward({1, 1});
        const int down = grid_.width;
        const int cells = grid_.cells();
        std::uint8_t found = 0;
        for (Pointer cell = 0; cell < cells; ++cell) {
            const auto witness = [&](Pointer corner, Ring out) {
                return (safe_around(corner) & out) | known_[corner];
            };
            const auto witnesses = static_cast<Ring>(
                witness(cell, up_left) | witness(cell + 1, up_right) | witness(cell + down, down_left) |
                witness(cell + down + 1, down_right) | (~on_board_around_[cell] & down_right));
            found |= static_cast<std::uint8_t>((witnesses == 0) & (mined_[cell] ^ mined_[cell + 1]) &
                                               (mined_[cell] ^ mined_[cell + down]) &
                                               (mined_[cell + 1] ^ mined_[cell + down + 1]));
        }
        return found != 0;
    };
    return any_along({1, 0}) || any_along({0, 1}) || any_square();
}

// The hot path. Locals, because the compiler must assume that a store to a byte changes any member.
void Sweeper::settle(Pointer cell) {
    assert(is_unknown(cell));
    Ring* const unknown_around = unknown_around_.cells() + cell;
    std::uint8_t* const asleep = asleep_.cells() + cell;
    Pointer* const awake = awake_.data();
    const Grid grid = grid_;
    const int safe = 1 - mined_[cell];
    int count = awake_count_;
    known_[cell] = 1;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
        const int step = grid.at(neighbour_offsets[i].dx, neighbour_offsets[i].dy);
        unknown_around[step] &= static_cast<Ring>(~facing(i));
        awake[count] = cell + step;
        count += asleep[step];
        asleep[step] = 0;
    }
    awake[count] = cell;
    awake_count_ = count + safe;
    safe_cells_left_ -= safe;
    mines_known_ += 1 - safe;
}

bool Sweeper::settle_all(Ring ring, Pointer centre) {
    // Only during repair can there be more safe cells than the board is to have.
    if (safe_cells_left_ < 8 && safe_cells_left_ < ring_sizes[ring & ~mines_around_[centre]]) return false;
    for_each_in(ring, centre, [&](Pointer cell) { settle(cell); });
    return true;
}

bool Sweeper::sweep_singles() {
    while (awake_count_ > 0) sweep_single(awake_[--awake_count_]);
    return safe_cells_left_ == 0;
}

void Sweeper::sweep_single(Pointer number) {
    pacer_.at(number);
    const Ring unknown = unknown_around_[number];
    if (unknown == 0) return;
    const Ring mines = unknown & mines_around_[number];
    if ((mines == 0 || mines == unknown) && settle_all(unknown, number)) {
        proved_[number] = mines;
        if (mines != 0) provers_.push_back(number);
        return;
    }
    asleep_[number] = 1;
    if (!awaits_pairs_[number]) pair_queue_.push_back(number);
    awaits_pairs_[number] = 1;
}

bool Sweeper::sweep_pairs() {
    while (!sweep_singles() && !pair_queue_.empty()) {
        const Pointer number = pair_queue_.back();
        pacer_.at(number);
        if (unknown_around_[number] != 0) {
            if (sweep_pair(number)) continue;
            stuck_.push_back(number);
        }
        pair_queue_.pop_back();
        awaits_pairs_[number] = 0;
    }
    return safe_cells_left_ == 0;
}

// Two numbers prove something only when the cells of one alone are all mines, and those of the other all
// safe.
bool Sweeper::sweep_pair(Pointer number) {
    const int x = grid_.x_of(number);
    for (const Partner& partner : partners) {
        const Pointer other = number + grid_.at(partner.at.dx, partner.at.dy);
        if (!asleep_[other] || !grid_.contains(x + partner.at.dx, 0)) continue;
        const Ring own = unknown_around_[number] & partner.only_own;
        const Ring theirs = unknown_around_[other] & partner.only_theirs;
        const Ring own_mines = own & mines_around_[number];
        const Ring their_mines = theirs & mines_around_[other];
        const bool decided =
            (own_mines == own && their_mines == 0) || (own_mines == 0 && their_mines == theirs);
        if (!decided || (own | theirs) == 0) continue;
        // Safe cells first: they may be refused.
        if (own_mines == 0 && their_mines == theirs ? settle_all(own, number) && settle_all(theirs, other)
                                                    : settle_all(theirs, other) && settle_all(own, number))
            return true;
    }
    return false;
}

std::vector<Pointer>& Sweeper::stuck_numbers() {
    for (const Pointer number : pair_queue_) {  // Left there by sweep_singles.
        awaits_pairs_[number] = 0;
        stuck_.push_back(number);
    }
    pair_queue_.clear();
    return stuck_;
}

void Sweeper::toggle_mine(Pointer cell) {
    mined_[cell] ^= 1U;
    for (int i = 0; i < 8; ++i) {
        if ((on_board_around_[cell] >> i & 1) == 0) continue;
        mines_around_[cell + steps_[i]] ^= facing(i);
        wake(cell + steps_[i]);
    }
    if (is_unknown(cell)) return;
    assert(!mined_[cell]);  // A proved mine has become an open cell.
    --safe_cells_left_;
    --mines_known_;
    awake_[awake_count_++] = cell;
}

void Sweeper::wake(Pointer cell) {
    if (asleep_[cell]) awake_[awake_count_++] = cell;
    asleep_[cell] = 0;
}

Position Sweeper::position(int mines) const {
    Position seen{grid_, mines, std::vector<std::uint8_t>(grid_.cells())};
    const Layout layout(grid_, mined());
    std::ranges::transform(layout.values(), known_.board(), seen.tiles.begin(),
                           [](std::uint8_t value, std::uint8_t known) {
                               return known && value != mine_value ? value : Position::hidden;
                           });
    return seen;
}

}  // namespace mines::boards
