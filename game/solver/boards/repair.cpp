// Two kinds of change leave every step of a sweep so far valid, so it never has to start again:
//
// - Toggling a cell that is still unknown. No single number has used it, or it would be known; and a pair
//   that left it unknown has it in common, so their difference stays the same.
// - Releasing all the mines that one number proved in one step. The same step then proves them safe, and
//   later steps only needed to know what they are.
//
// Toggles add and remove mines in turn, always where the sweep is stuck, so no part of the board collects
// them.
#include "solver/boards/repair.hpp"

namespace mines::boards {
namespace {

Pointer take_random(std::vector<Pointer>& cells, Random& random) {
    std::swap(cells[random.below(static_cast<int>(cells.size()))], cells.back());
    const Pointer cell = cells.back();
    cells.pop_back();
    return cell;
}

class Repair {
public:
    Repair(Sweeper& sweeper, Grade limit, Random& random)
        : sweeper_(sweeper), limit_(limit), random_(random) {}

    bool run(const Effort& effort) {
        const int safe_cells = sweeper_.safe_cells_left();
        for (int changes_left = max_changes_a_cell * safe_cells; !sweep() && changes_left > 0;
             --changes_left) {
            if (effort.cancelled()) return false;
            effort.report(1 - static_cast<double>(sweeper_.safe_cells_left()) / safe_cells);
            if (!toggle_where_stuck() && !breach_a_wall()) break;
        }
        return restore_mine_count();
    }

private:
    static constexpr int max_changes_a_cell = 20;
    // Mines can be released anywhere at the end, but added only where the sweep ends, so keep a few in hand.
    static constexpr int wanted_surplus = 2;

    bool sweep() { return limit_ == Grade::Easy ? sweeper_.sweep_singles() : sweeper_.sweep_pairs(); }

    bool toggle_where_stuck() {
        const Pointer number = sweeper_.random_stuck_number(random_);
        if (number == no_cell) return false;
        const bool adds = surplus_ < wanted_surplus;
        const Ring mines = sweeper_.mines_around(number);
        Neighbours choices;
        sweeper_.for_each_in(sweeper_.unknown_around(number) & (adds ? ~mines : mines), number,
                             [&](Pointer cell) { choices.add(cell); });
        sweeper_.toggle_mine(choices.begin()[random_.below(choices.size())]);
        surplus_ += adds ? 1 : -1;
        return true;
    }

    // What is left lies behind proved mines.
    bool breach_a_wall() {
        std::vector<Pointer>& provers = sweeper_.provers();
        while (!provers.empty()) {
            const Pointer number = take_random(provers, random_);
            bool hides_cells = false;
            sweeper_.for_each_in(sweeper_.mines_proved_by(number), number,
                                 [&](Pointer mine) { hides_cells |= sweeper_.unknown_around(mine) != 0; });
            if (!hides_cells) {
                inner_provers_.push_back(number);
            } else if (release(number)) {
                return true;
            }
        }
        return false;
    }

    bool release(Pointer number) {
        const Ring mines = sweeper_.mines_proved_by(number);
        if (std::popcount(mines) > sweeper_.safe_cells_left()) return false;
        sweeper_.for_each_in(mines, number, [&](Pointer mine) { sweeper_.toggle_mine(mine); });
        surplus_ -= std::popcount(mines);
        return true;
    }

    bool restore_mine_count() {
        const std::span<const std::uint8_t> mined = sweeper_.mined();
        for (Pointer cell = 0; cell < std::ssize(mined); ++cell) {
            if (sweeper_.is_unknown(cell) && !mined[cell]) sweeper_.toggle_mine(cell);
        }
        std::vector<Pointer>& provers = sweeper_.provers();
        provers.insert(provers.end(), inner_provers_.begin(), inner_provers_.end());
        while (sweeper_.safe_cells_left() > 0 && !provers.empty()) release(take_random(provers, random_));
        return sweeper_.safe_cells_left() == 0;
    }

    Sweeper& sweeper_;
    Grade limit_;
    Random& random_;
    int surplus_ = 0;                     // Mines added, less mines removed.
    std::vector<Pointer> inner_provers_;  // Their mines have no unknown neighbours.
};

}  // namespace

bool repair(Sweeper& sweeper, Grade limit, Random& random, const Effort& effort) {
    return Repair(sweeper, limit, random).run(effort);
}

}  // namespace mines::boards
