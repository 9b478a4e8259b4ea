#pragma once

#include "solver/odds/balance.hpp"
#include "solver/odds/spectrum.hpp"
#include "solver/odds/tables.hpp"

namespace mines::counting {

// A survey that is kept up to date. A component keeps its counts until one of its cells is decided or gains
// a number, and is weighed against the mine count only when its odds are asked for.
class Census {
public:
    Census(const Position& position, Pacer pacer);
    Census(const Census&) = delete;

    void reveal(Pointer cell, int number);
    // The cell must be undecided.
    void decide(Pointer cell, Certainty certainty);
    // Decides what single numbers and pairs prove. Throws Error if no layout fits, as does update().
    void settle();
    // Decides every cell that is certain. The rest needs this to have followed the last change.
    void update(const Effort& effort);

    const Knowledge& knowledge() const { return knowledge_; }
    // False past the budget, or if cancelled. Weighing can find that too.
    bool is_exact() const { return is_exact_; }
    Chance chance(Pointer cell, const Effort& effort);
    Odds odds(const Effort& effort);
    // The number of cells if there is none.
    Pointer first_undecided();

    // As in Tracker.
    bool move_mine_from(Pointer cell, std::span<std::uint8_t> mined, Random& random, const Effort& effort);

private:
    struct Entry {
        bool is_live = true;
        int place = -1;        // In variable_.
        int weighed_with = 0;  // The value of sharings_ then.
    };
    // Over the live components. Mines are of the counted ones.
    struct Sums {
        int cells = 0;
        int uncounted = 0;
        int fewest = 0;
        int spread = 0;
        int gapless_spread = 0;
        std::int64_t bytes = 0;
    };
    enum class Sharing : std::uint8_t { NotYet, ByBalance, BySpectrum };

    [[noreturn]] void refuse();
    int component_of(Pointer cell) const { return component_of_[group_of_[cell]]; }
    void retire_touched();
    void retire_at(Pointer cell);
    void retire(int component);
    void drop_retired();
    void count_new(const Effort& effort);
    void tally(int component, int sign);
    void decide_certain_cells(int component);
    void apply_mine_count(const Effort& effort);

    int interior_cells() const { return knowledge_.undecided_cells() - sums_.cells; }
    int spare_mines() const { return knowledge_.undecided_mines() - sums_.fewest; }
    std::vector<LayoutCounts> variable_parts() const;
    bool share_by_balance(const Effort& effort);
    bool share(const Effort& effort);
    void weigh(int component, const Effort& effort);
    Chance interior_chance(const Effort& effort);
    std::vector<Wide> interior_weights(int component, int spare) const;
    int mines_held(int component, std::span<const std::uint8_t> mined) const;
    bool move_mine_nearby(Pointer cell, std::span<std::uint8_t> mined, Random& random);
    void shed_from_interior(int surplus, std::span<std::uint8_t> mined, Random& random);

    Knowledge knowledge_;
    Frontier frontier_{knowledge_};  // Retired components stay in these two until they outweigh the rest.
    Tables tables_{frontier_};
    std::vector<Entry> entries_;     // By component.
    std::vector<int> group_of_;      // By pointer; -1 for a cell that has been in none.
    std::vector<int> component_of_;  // By group.
    std::vector<int> variable_;      // The live components whose mines vary.
    Sums sums_;
    int widest_ = 1;  // No live spread is greater.
    std::int64_t retired_bytes_ = 0;
    int first_new_ = 0;  // Of the components that the last update made.

    std::vector<Pointer> uncounted_numbers_;  // Revealed, or from retired components.
    std::size_t noticed_ = 0;                 // Of the decided cells.
    Pointer first_undecided_ = 0;
    bool is_current_ = false;
    bool is_exact_ = false;

    Balance balance_;
    Spectrum spectrum_;
    Sharing sharing_ = Sharing::NotYet;
    int sharings_ = 0;
};

}  // namespace mines::counting
