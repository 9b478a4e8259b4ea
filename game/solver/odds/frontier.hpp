#pragma once

#include "solver/odds/knowledge.hpp"
#include "solver/odds/layout_counts.hpp"

namespace mines::counting {

// The indices from `first` up to, but without, `end`.
struct Range {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    template <class Items>
    auto of(Items& items) const {
        return std::span(items).subspan(first, size());
    }
};

template <class Item>
Range empty_range_after(const std::vector<Item>& items) {
    const int size = static_cast<int>(items.size());
    return {size, size};
}

// Clues are "live" from their first group to their last, and each holds a slot meanwhile.
inline constexpr int max_live_clues = 32;

// One of a group's clues.
struct Touch {
    std::uint8_t slot;
    std::uint8_t new_need;    // The clue's need if this is its first group, else 0.
    std::uint8_t cells_left;  // In the clue's later groups.
};

// Undecided cells that touch the same clues, and so are alike.
struct Group {
    Range cells;
    Range touches;
    Chance chance;
};

// Groups that are joined by clues, in an order that keeps few clues live at once.
struct Component {
    Range clues;
    Range groups;
    Range cells;
    double breadth = 0;  // Roughly, the cost of counting in this order.
    bool too_broad = false;
};

// The undecided cells beside clues, cut into components. A stack: the newest can be dropped again.
class Frontier {
public:
    explicit Frontier(const Knowledge& knowledge)
        : knowledge_(knowledge), visits_(knowledge.grid().cells()) {}

    // Adds every component that holds one of these numbers.
    void add_components(std::span<const Pointer> numbers, const Effort& effort);
    void keep_first(int count);
    Grid grid() const { return knowledge_.grid(); }
    Pacer pacer() const { return knowledge_.pacer(); }

    std::vector<Component> components;
    std::vector<Group> groups;
    std::vector<Pointer> clues;
    std::vector<Pointer> cells;
    std::vector<Touch> touches;

private:
    // Which live clue to finish next.
    enum class Order : std::uint8_t { FewestCells, FewestNewClues, Rows, Columns };

    struct Visit {
        bool seen = false;
        Ring cells_left = 0;
        std::uint8_t slot = 0;
    };

    void walk(Pointer start, Order order);
    void walk_narrowest();
    void forget_last();
    int rank(Pointer clue, Order order) const;
    void finish_clue(Pointer clue);
    void add_group(Pointer clue, Ring members);

    const Knowledge& knowledge_;
    std::vector<Visit> visits_;  // By pointer, for clues. All unseen between calls.
    std::vector<Pointer> live_;
    std::uint32_t taken_slots_ = 0;
};

}  // namespace mines::counting
