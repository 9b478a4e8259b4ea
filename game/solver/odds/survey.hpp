#pragma once

#include "solver/odds/balance.hpp"
#include "solver/odds/tables.hpp"

namespace mines::counting {

[[noreturn]] void refuse_mine_count();

// Odds that give every undecided cell the same chance, until those of groups are copied over it.
Odds settled_odds(const Knowledge& knowledge, Chance undecided, bool exact);
void copy_chances(const Frontier& frontier, Range groups, Odds& odds);

// The odds of the undecided cells. It can be taken again as the knowledge grows, and reuses its memory.
class Survey {
public:
    explicit Survey(Knowledge& knowledge) : knowledge_(knowledge), frontier_(knowledge), tables_(frontier_) {}
    Survey(const Survey&) = delete;

    // Settles the knowledge and sets the chance of every group. Throws Error if no layout fits.
    void take(const Effort& effort);

    // False past the budget: the chances are then estimates, and Unknown unless proved locally.
    bool is_exact() const { return exact_; }
    Frontier& frontier() { return frontier_; }
    const Frontier& frontier() const { return frontier_; }
    Tables& tables() { return tables_; }
    const Balance& balance() const { return balance_; }
    int interior_cells() const {
        return knowledge_.undecided_cells() - static_cast<int>(frontier_.cells.size());
    }
    Chance interior_chance() const { return interior_chance_; }

    // By pointer, 1 for a mine: a uniform choice among all layouts. Needs an exact survey.
    std::vector<std::uint8_t> draw(Random& random) const;

private:
    bool count_components(const Effort& effort);
    bool share_mines(bool all_counted, const Effort& effort);
    void estimate();
    void estimate_uncounted(const Component& component);

    Knowledge& knowledge_;
    Frontier frontier_;
    Tables tables_;
    Balance balance_;
    std::vector<LayoutCounts> parts_;
    Chance interior_chance_;
    bool exact_ = false;
};

}  // namespace mines::counting
