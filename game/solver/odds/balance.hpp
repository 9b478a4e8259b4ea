#pragma once

#include "solver/odds/budget.hpp"
#include "solver/odds/frontier.hpp"

namespace mines::counting {

// The undecided cells that touch no number, and a number of mines among them.
struct Interior {
    int cells = 0;
    int mines = 0;
};

// How many times more ways there are to fill `to` than `from`.
Wide ways_ratio(Interior from, Interior to);

// The weight for each mine under which the mean total, above the parts' fewest, is `spare_mines`.
double central_tilt(std::span<const LayoutCounts> parts, int interior_cells, int spare_mines, Pacer pacer);

// Shares the mines among independent parts and the interior. The parts' counts are multiplied up a binary
// tree, and the weight of everything else is handed back down it.
class Balance {
public:
    enum class Result : std::uint8_t { Balanced, TooFewMines, TooManyMines, NoSumFits, OverBudget };

    Result solve(std::span<const LayoutCounts> parts, int interior_cells, int mines, Budget& budget);

    // The rest needs a balanced result. For each of a part's counts, the weight of all that lies outside it.
    std::span<const Wide> weights(int part) const { return part_weights_[part].of(leaf_weights_); }
    Chance interior_chance() const { return interior_chance_; }
    // The number of layouts, as a multiple of the ways to fill unit().
    Wide layouts() const { return layouts_; }
    Interior unit() const { return unit_; }
    // The mines of each part in a uniformly random layout.
    std::vector<int> draw(Random& random) const;

private:
    // Mines are counted above the fewest that the parts below can hold.
    struct Node {
        Range mines;
        int first_value = 0;
    };

    bool has_no_gaps(std::span<const LayoutCounts> parts) const;
    bool multiply_up(std::span<const LayoutCounts> parts, Budget& budget);
    void trim(Node& node);
    bool weigh_root();
    void hand_down();
    void weigh_parts(std::span<const LayoutCounts> parts);
    std::span<const Wide> counts_of(Node node) const {
        return std::span(counts_).subspan(node.first_value, node.mines.size());
    }

    Pacer pacer_;
    int interior_cells_ = 0;
    int spare_mines_ = 0;  // Beyond the fewest that the parts can hold.
    int spread_ = 0;       // The most that the parts can take of those.
    bool trimming_ = false;
    double tilt_ = 1;  // Each mine multiplies a count by this, which cancels out in the end.

    std::vector<int> fewest_;    // By part.
    std::vector<int> variable_;  // The parts whose mines vary.
    // First a leaf for each of those; then each node joins the oldest two that have no parent yet.
    std::vector<Node> nodes_;
    std::vector<Wide> counts_;
    std::vector<Wide> outside_;  // Like counts_.
    std::vector<Range> part_weights_;
    std::vector<Wide> leaf_weights_;
    Chance interior_chance_;
    Wide layouts_;
    Interior unit_;
};

}  // namespace mines::counting
