#pragma once

#include "solver/odds/budget.hpp"
#include "solver/odds/frontier.hpp"

namespace mines::counting {

// Counts the layouts of components. Groups are filled in order; a state is what the live clues still need,
// so layouts that agree on that share all later work. Tables are stacked like the frontier's components.
class Tables {
public:
    explicit Tables(Frontier& frontier) : frontier_(frontier) {}

    // Counts the first component that has no table yet.
    void count_next(Budget& budget);
    void keep_first(int count);

    std::int64_t bytes(int component) const;
    // False past the budget. The rest is for counted components only.
    bool is_counted(int component) const { return tables_[component].states.size() > 0; }
    // Empty if the clues contradict each other.
    LayoutCounts layout_counts(int component) const;
    // Sets the groups' odds, given a weight for each number of mines in layout_counts().
    void weigh(int component, std::span<const Wide> weights);
    // Marks a uniform choice among the component's layouts with this many mines.
    void draw(int component, int mines, Random& random, std::span<std::uint8_t> mined) const;

private:
    // Four bits for each slot.
    using Needs = std::array<std::uint64_t, max_live_clues / 16>;

    struct State {
        Range mines;  // That the later groups can hold; empty for a dead end.
        int first_count = 0;
    };
    struct Edge {
        int from;
        int to;
        int mines;  // In the group.
    };
    struct Table {
        Range states;
        Range edges;
        Range counts;
        bool is_shelved = false;  // Only its first state is kept, and the rest is counted again when needed.
    };

    Table count(const Component& component, Budget& budget);
    void shelve(Table& table);
    Tables recounted(int component) const;
    void weigh_groups(Range groups, Range counts, std::span<const Wide> weights);
    void draw_groups(Range groups, int state, int mines, Random& random, std::span<std::uint8_t> mined) const;
    bool connect(const Component& component, const Table& table, Budget& budget);
    void connect_group(const Group& group);
    bool count_backwards(const Component& component, const Table& table, Budget& budget);
    std::span<const Edge> edges_of(int group) const { return group_edges_[group].of(edges_); }
    void drop_from(const Table& table);
    std::int64_t bytes_from(const Table& table) const;
    int slide_arrivals(int first, int group, Range groups, Range counts);

    Frontier& frontier_;
    std::vector<Table> tables_;
    std::vector<State> states_;
    std::vector<Edge> edges_;
    std::vector<Range> group_edges_;
    std::vector<Wide> counts_;  // For each state, the ways to finish with each number of mines.

    std::vector<Needs> layer_;
    std::vector<Needs> next_layer_;
    std::vector<int> buckets_;
    // Like a stretch of counts_: the weight of getting there with that many still to place.
    std::vector<Wide> arrivals_;
};

}  // namespace mines::counting
