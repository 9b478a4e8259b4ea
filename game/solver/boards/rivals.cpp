#include "solver/boards/rivals.hpp"

#include <utility>

namespace mines::boards {
namespace {

constexpr int search_steps = 300;
constexpr int search_steps_a_cell = 10;
constexpr int most_flips = 64;  // It bounds the recursion.

}  // namespace

bool Rivals::prove(int mines) {
    list_frontier();
    const int frontier_cells = static_cast<int>(frontier_.size());
    const auto frontier_mines =
        static_cast<int>(std::ranges::count_if(frontier_, [&](Pointer cell) { return has_mine(cell); }));
    most_gain_ = mines - sweeper_.mines_known() - frontier_mines;
    least_gain_ = frontier_cells - frontier_mines - sweeper_.safe_cells_left();
    steps_left_ = search_steps + search_steps_a_cell * frontier_cells;
    proved_.clear();
    for (const Pointer cell : frontier_) {
        if (has_mine(cell) || cells_[cell].doubted) continue;
        toggle_hold(cell);
        if (completes_by_flipping(cell)) {
            toggle_hold(cell);
        } else {
            proved_.push_back(cell);  // It stays held, which shortens the other searches.
        }
    }
    const std::size_t still_held = proved_.size();
    prove_interior();
    for (const Pointer cell : proved().first(still_held)) toggle_hold(cell);
    for (const Pointer cell : frontier_) cells_[cell] = {};
    return steps_left_ >= 0;
}

void Rivals::list_frontier() {
    cells_.resize(sweeper_.grid().cells());
    frontier_.clear();
    std::vector<Pointer>& numbers = sweeper_.stuck_numbers();
    std::erase_if(numbers, [&](Pointer number) { return sweeper_.unknown_around(number) == 0; });
    for (const Pointer number : numbers) {
        sweeper_.pacer().at(number);
        sweeper_.for_each_in(sweeper_.unknown_around(number), number, [&](Pointer cell) {
            if (!std::exchange(cells_[cell].on_frontier, true)) frontier_.push_back(cell);
        });
    }
}

// Cells that touch no number are alike, so they are safe only if no rival has a mine on any of them.
void Rivals::prove_interior() {
    if (most_gain_ > 0 || least_gain_ == 0) return;
    most_gain_ = -1;
    if (completes()) return;
    for (Pointer cell = 0; cell < std::ssize(cells_); ++cell) {
        sweeper_.pacer().at(cell);
        if (sweeper_.is_unknown(cell) && !cells_[cell].on_frontier) proved_.push_back(cell);
    }
}

// Whether flipping more cells, of those not held, makes a rival. It mends the number with the fewest ways.
bool Rivals::completes() {
    sweeper_.pacer().at(static_cast<std::size_t>(steps_left_));
    if (flips_ > most_flips) steps_left_ = 0;
    if (--steps_left_ < 0) return true;
    Pointer tightest = no_cell;
    Ring fewest = 0;
    for (const Pointer number : upset_) {
        const Cell& state = cells_[number];
        if (state.surplus == 0) continue;
        const Ring safe = sweeper_.safe_around(number);
        const auto ways = static_cast<Ring>(sweeper_.unknown_around(number) & ~state.held_around &
                                            (state.surplus > 0 ? ~safe : safe));
        if (ring_sizes[ways] < std::abs(state.surplus)) return false;
        if (tightest != no_cell && ring_sizes[ways] >= ring_sizes[fewest]) continue;
        tightest = number;
        fewest = ways;
    }
    if (tightest == no_cell) return completes_by_count();
    Neighbours choices;
    sweeper_.for_each_in(fewest, tightest, [&](Pointer cell) { choices.add(cell); });
    return completes_by_one_of(choices);
}

bool Rivals::completes_by_count() {
    if (gain_ >= least_gain_ && gain_ <= most_gain_) return true;
    steps_left_ -= static_cast<int>(frontier_.size() / 8);
    std::vector<Pointer> choices;
    std::ranges::copy_if(frontier_, std::back_inserter(choices), [&](Pointer cell) {
        return !cells_[cell].held && has_mine(cell) == (gain_ > most_gain_);
    });
    return completes_by_one_of(choices);
}

// A choice that failed stays held as it is, so that no set of flips is tried twice.
template <class Cells>
bool Rivals::completes_by_one_of(const Cells& choices) {
    auto next = choices.begin();
    bool found = false;
    for (; !found && next != choices.end(); ++next) {
        toggle_hold(*next);
        found = completes_by_flipping(*next);
    }
    std::for_each(choices.begin(), next, [&](Pointer cell) { toggle_hold(cell); });
    return found;
}

bool Rivals::completes_by_flipping(Pointer cell) {
    const int change = has_mine(cell) ? -1 : 1;
    const std::size_t upset_before = upset_.size();
    const auto add_mines = [&](int mines) {
        gain_ += mines;
        sweeper_.for_each_in(numbers_around(cell), cell, [&](Pointer number) {
            std::int8_t& surplus = cells_[number].surplus;
            if (surplus == 0) upset_.push_back(number);
            surplus = static_cast<std::int8_t>(surplus + mines);
        });
    };
    add_mines(change);
    ++flips_;
    const bool found = completes();
    --flips_;
    add_mines(-change);
    upset_.resize(upset_before);
    cells_[cell].doubted |= found;
    return found;
}

void Rivals::toggle_hold(Pointer cell) {
    cells_[cell].held = !cells_[cell].held;
    for (const int direction : counting::Bits(numbers_around(cell)))
        cells_[sweeper_.beside(cell, direction)].held_around ^= counting::facing(direction);
}

Ring Rivals::numbers_around(Pointer cell) const {
    return static_cast<Ring>(sweeper_.safe_around(cell) & ~sweeper_.unknown_around(cell));
}

}  // namespace mines::boards
