// Two kinds of change leave every step of a sweep so far valid, so it never has to start again:
//
// - Toggling a cell that is still unknown. No single number has used it, or it would be known; and a pair
//   that left it unknown has it in common, so their difference stays the same.
// - Releasing all the mines that one number proved in one step. The same step then proves them safe, and
//   later steps only needed to know what they are.
//
// A toggle adds a mine if the part swept so far is short of its share, and otherwise removes one. The density
// is thus kept where the sweep goes, instead of mines being pushed ahead of it into the corners.
#include "solver/boards/repair.hpp"

#include <limits>

namespace mines::boards {
namespace {

// A random cell that passes the test, or no_cell. Those that fail are dropped for good.
template <class Test>
Pointer draw_from(std::vector<Pointer>& cells, Random& random, Test test) {
    while (!cells.empty()) {
        Pointer& cell = cells[random.below(static_cast<int>(cells.size()))];
        if (test(cell)) return cell;
        cell = cells.back();
        cells.pop_back();
    }
    return no_cell;
}

// Taking any change that comes would breed clumps, as the sweep sticks where mines are thickest.
template <class Draw, class Cost>
Pointer cheapest_of_a_few(Draw draw, Cost cost_of) {
    constexpr int draws = 8;
    Pointer best = no_cell;
    int best_cost = std::numeric_limits<int>::max();
    for (int drawn = 0; drawn < draws; ++drawn) {
        const Pointer cell = draw();
        if (cell == no_cell) break;
        if (const int cost = cost_of(cell); cost < best_cost) {
            best = cell;
            best_cost = cost;
        }
    }
    return best;
}

class Repair {
public:
    Repair(Sweeper& sweeper, Grade limit, Random& random)
        : sweeper_(sweeper), limit_(limit), random_(random), safe_cells_(sweeper.safe_cells_left() + 1) {}

    bool run(const Effort& effort) {
        for (int changes_left = max_changes_a_cell * safe_cells_; !sweep() && changes_left > 0;
             --changes_left) {
            if (effort.cancelled()) return false;
            effort.report(static_cast<double>(opened()) / safe_cells_);
            if (!toggle_where_stuck() && !breach_a_wall()) break;
        }
        return restore_mine_count();
    }

private:
    static constexpr int max_changes_a_cell = 20;
    // Spare mines can be released anywhere at the end, while missing ones pile up where the sweep ends.
    static constexpr int mines_in_hand = 6;

    bool sweep() { return limit_ == Grade::Easy ? sweeper_.sweep_singles() : sweeper_.sweep_pairs(); }
    int opened() const { return safe_cells_ - sweeper_.safe_cells_left(); }

    // The edge counts as mines, as it closes in a cell just as they do.
    int crowding(Pointer cell) const { return 8 - ring_sizes[sweeper_.safe_around(cell)]; }

    bool is_short_of_mines() const {
        const std::int64_t mines = sweeper_.grid().cells() - safe_cells_;
        return sweeper_.mines_known() < opened() * mines / safe_cells_ + mines_in_hand;
    }

    bool toggle_where_stuck() {
        // At the very end a number can be stuck with no mine beside it, for want of cells that may still
        // open.
        const bool adds = is_short_of_mines() || sweeper_.safe_cells_left() < 8;
        const Pointer cell =
            cheapest_of_a_few([&] { return draw_stuck_cell(adds); },
                              [&](Pointer at) { return adds ? crowding(at) : -crowding(at); });
        if (cell != no_cell) sweeper_.toggle_mine(cell);
        return cell != no_cell;
    }

    Pointer draw_stuck_cell(bool safe) {
        const Pointer number = draw_from(sweeper_.stuck_numbers(), random_,
                                         [&](Pointer cell) { return sweeper_.unknown_around(cell) != 0; });
        if (number == no_cell) return no_cell;
        const Ring kind =
            safe ? sweeper_.safe_around(number) : static_cast<Ring>(~sweeper_.safe_around(number));
        Neighbours choices;
        sweeper_.for_each_in(sweeper_.unknown_around(number) & kind, number,
                             [&](Pointer cell) { choices.add(cell); });
        return choices.begin()[random_.below(choices.size())];
    }

    // Whatever is left lies behind proved mines. The best breach is narrow and goes through a thick place.
    bool breach_a_wall() {
        const auto guards_a_wall = [&](Pointer number) {
            sweeper_.pacer().at(number);
            bool hides_cells = false;
            sweeper_.for_each_in(sweeper_.mines_proved_by(number), number,
                                 [&](Pointer mine) { hides_cells |= sweeper_.unknown_around(mine) != 0; });
            return hides_cells && can_release(number);
        };
        const auto cost_of = [&](Pointer number) {
            int cost = 0;
            sweeper_.for_each_in(sweeper_.mines_proved_by(number), number,
                                 [&](Pointer mine) { cost += 9 - crowding(mine); });
            return cost;
        };
        const Pointer number =
            cheapest_of_a_few([&] { return draw_from(sweeper_.provers(), random_, guards_a_wall); }, cost_of);
        if (number != no_cell) release(number);
        return number != no_cell;
    }

    bool can_release(Pointer number) const {
        const Ring mines = sweeper_.mines_proved_by(number);
        return mines != 0 && ring_sizes[mines] <= sweeper_.safe_cells_left();
    }

    void release(Pointer number) {
        sweeper_.for_each_in(sweeper_.mines_proved_by(number), number,
                             [&](Pointer mine) { sweeper_.toggle_mine(mine); });
    }

    // Mines fill what was never reached, and then spare ones are released anywhere.
    bool restore_mine_count() {
        std::vector<Pointer> provers;
        const std::span<const std::uint8_t> mined = sweeper_.mined();
        for (Pointer cell = 0; cell < std::ssize(mined); ++cell) {
            sweeper_.pacer().at(cell);
            if (sweeper_.is_unknown(cell) && !mined[cell]) sweeper_.toggle_mine(cell);
            if (sweeper_.mines_proved_by(cell) != 0) provers.push_back(cell);
        }
        while (sweeper_.safe_cells_left() > 0) {
            const Pointer number =
                draw_from(provers, random_, [&](Pointer cell) { return can_release(cell); });
            if (number == no_cell) return false;
            release(number);
            sweeper_.pacer().at(number);
        }
        return true;
    }

    Sweeper& sweeper_;
    Grade limit_;
    Random& random_;
    int safe_cells_;  // With the first, which is open already.
};

}  // namespace

bool repair(Sweeper& sweeper, Grade limit, Random& random, const Effort& effort) {
    return Repair(sweeper, limit, random).run(effort);
}

}  // namespace mines::boards
