#include "solver/odds/forced.hpp"

#include <bit>

namespace mines {
namespace {

bool is_in_doubt(Certainty certainty) {
    return certainty == Certainty::Uncertain || certainty == Certainty::Unknown;
}

// A set of cells in doubt, with every arrangement of mines in it that the numbers allow. It is enclosed when
// all the arrangements look alike from outside: to each number, shown or yet to be, and to the mine count.
class Enclosure {
public:
    Enclosure(const Position& position, const Doubts& doubts)
        : position_(position),
          certainty_(doubts.certainty),
          mines_in_doubt_(doubts.mines),
          cells_in_doubt_(doubts.cells),
          first_outsider_(doubts.first) {}

    // Takes in whatever tells the arrangements apart, until nothing does or the region is too large.
    bool closes_around(Pointer cell) {
        while (cell != no_cell && cells_.size() < max_cells && arrangements_.size() <= max_arrangements) {
            add(cell);
            if (arrangements_.empty()) return false;  // Past their budget, odds can miss a contradiction.
            const Pointer witness = best_witness();
            if (witness == no_cell && !varies(~Members{0})) return true;
            cell = cell_to_add(witness);
        }
        return false;
    }

private:
    using Members = std::uint64_t;  // Bit i stands for cells_[i].
    static constexpr std::size_t max_cells = 64;
    static constexpr std::size_t max_arrangements = 256;

    void add(Pointer cell) {
        const Members bit = Members{1} << cells_.size();
        cells_.push_back(cell);
        const std::size_t count = arrangements_.size();
        for (std::size_t i = 0; i < count; ++i) arrangements_.push_back(arrangements_[i] | bit);
        require(~Members{0}, mines_in_doubt_, cells_in_doubt_ - static_cast<int>(cells_.size()));
        for (const Pointer number : position_.grid.neighbours(cell)) {
            if (!position_.is_open(number)) continue;
            int need = position_.tiles[number];
            for (const Pointer beside : position_.grid.neighbours(number)) {
                need -= certainty_[beside] == Certainty::Mine;
            }
            require(members_beside(number), need, outsiders_beside(number).size());
        }
    }

    // Keeps the arrangements in which the members, helped by some cells outside, can hold `need` mines.
    void require(Members members, int need, int outsiders) {
        std::erase_if(arrangements_, [&](Members mined) {
            const int mines = std::popcount(mined & members);
            return mines > need || mines + outsiders < need;
        });
    }

    bool varies(Members members) const {
        const Members first = arrangements_.front() & members;
        return std::ranges::any_of(arrangements_, [&](Members mined) {
            return (mined & members) != first && std::popcount(mined & members) != std::popcount(first);
        });
    }

    // A cell outside whose number tells arrangements apart. Open numbers that would bring in few cells come
    // first, which finds a small enclosure even where it shares numbers with a long frontier.
    Pointer best_witness() const {
        constexpr int hidden_cost = 9;
        Pointer best = no_cell;
        int best_cost = hidden_cost + 1;
        for (const Pointer member : cells_) {
            for (const Pointer cell : position_.grid.neighbours(member)) {
                if (certainty_[cell] == Certainty::Mine || member_bit(cell) != 0) continue;
                const int cost = position_.is_open(cell) ? outsiders_beside(cell).size() : hidden_cost;
                if (cost == 0 || cost >= best_cost || !varies(members_beside(cell))) continue;
                best = cell;
                best_cost = cost;
            }
        }
        return best;
    }

    Pointer cell_to_add(Pointer witness) {
        if (witness != no_cell && position_.is_open(witness)) return *outsiders_beside(witness).begin();
        if (witness != no_cell && is_outsider(witness)) return witness;
        // Only the mine count can still rule arrangements out, and it involves every cell in doubt.
        for (; first_outsider_ < position_.grid.cells(); ++first_outsider_) {
            if (is_outsider(first_outsider_)) return first_outsider_;
        }
        return no_cell;
    }

    Members member_bit(Pointer cell) const {
        if (!is_in_doubt(certainty_[cell])) return 0;
        const auto found = std::ranges::find(cells_, cell);
        return found == cells_.end() ? 0 : Members{1} << (found - cells_.begin());
    }

    bool is_outsider(Pointer cell) const { return is_in_doubt(certainty_[cell]) && member_bit(cell) == 0; }

    Members members_beside(Pointer cell) const {
        Members members = 0;
        for (const Pointer beside : position_.grid.neighbours(cell)) members |= member_bit(beside);
        return members;
    }

    Neighbours outsiders_beside(Pointer cell) const {
        Neighbours outsiders;
        for (const Pointer beside : position_.grid.neighbours(cell)) {
            if (is_outsider(beside)) outsiders.add(beside);
        }
        return outsiders;
    }

    const Position& position_;
    std::span<const Certainty> certainty_;
    int mines_in_doubt_;
    int cells_in_doubt_;
    Pointer first_outsider_;
    std::vector<Pointer> cells_;
    std::vector<Members> arrangements_{0};
};

// A safe cell with no neighbour in doubt shows a number that the player knows already.
bool a_safe_cell_could_tell_more(Grid grid, const Odds& odds) {
    const auto in_doubt = [&](Pointer cell) { return is_in_doubt(odds.certainty[cell]); };
    for (Pointer cell = 0; cell < grid.cells(); ++cell) {
        if (odds.certainty[cell] == Certainty::Safe && std::ranges::any_of(grid.neighbours(cell), in_doubt))
            return true;
    }
    return false;
}

}  // namespace

bool is_forced_guess(const Position& position, const Odds& odds, Pointer cell) {
    if (!is_in_doubt(odds.certainty[cell])) return false;
    if (!a_safe_cell_could_tell_more(position.grid, odds)) return true;
    const auto cells = static_cast<int>(std::ranges::count_if(odds.certainty, is_in_doubt));
    const auto known_mines = static_cast<int>(std::ranges::count(odds.certainty, Certainty::Mine));
    return is_enclosed(position, {odds.certainty, cells, position.mines - known_mines}, cell);
}

bool is_enclosed(const Position& position, const Doubts& doubts, Pointer cell) {
    return Enclosure(position, doubts).closes_around(cell);
}

}  // namespace mines
