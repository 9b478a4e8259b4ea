#include "solver/odds/tables.hpp"

#include <limits>

namespace mines::counting {
namespace {

constexpr auto ways_in_group = [] {
    std::array<std::array<double, 9>, 9> pascal{};
    for (int cells = 0; cells <= 8; ++cells) {
        pascal[cells][0] = 1;
        for (int mines = 1; mines <= cells; ++mines)
            pascal[cells][mines] = pascal[cells - 1][mines - 1] + pascal[cells - 1][mines];
    }
    return pascal;
}();

constexpr std::int64_t mebibyte = 1 << 20;
// For one table: what a phone's browser can spare.
constexpr std::int64_t most_bytes = 108 * mebibyte;
// So many take too little memory to matter.
constexpr int few_counts = 1 << 16;

constexpr int word_of(Touch touch) { return touch.slot / 16; }
constexpr int shift_of(Touch touch) { return touch.slot % 16 * 4; }

}  // namespace

void Tables::count_next(Budget& budget) {
    constexpr std::int64_t steps_for_any_group = 2000;
    constexpr int most_groups_to_top_up = 200;
    constexpr int counts_always_kept = 2000;
    const Component& component = frontier_.components[tables_.size()];
    if (!component.too_broad)
        budget.top_up(steps_for_any_group * std::min(component.groups.size(), most_groups_to_top_up));
    Table& table = tables_.emplace_back(count(component, budget));
    const std::int64_t bytes_to_keep = 8 * mebibyte + std::int64_t{32} * frontier_.grid().cells();
    if (table.counts.size() > counts_always_kept && bytes_from({}) > bytes_to_keep) shelve(table);
}

// On top of the stack. It is empty past the budget.
Tables::Table Tables::count(const Component& component, Budget& budget) {
    Table table{empty_range_after(states_), empty_range_after(edges_), empty_range_after(counts_)};
    if (component.too_broad || !connect(component, table, budget) ||
        !count_backwards(component, table, budget))
        drop_from(table);
    table.states.end = static_cast<int>(states_.size());
    table.edges.end = static_cast<int>(edges_.size());
    table.counts.end = static_cast<int>(counts_.size());
    return table;
}

void Tables::shelve(Table& table) {
    table.is_shelved = true;
    table.states.end = table.states.first + 1;
    table.edges.end = table.edges.first;
    table.counts.end = table.counts.first + states_[table.states.first].mines.size();
    drop_from({{table.states.end}, {table.edges.end}, {table.counts.end}});
}

// Tables that hold just this one, whole. They are apart, so that no counts move under a caller.
Tables Tables::recounted(int component) const {
    Tables apart(frontier_);
    Budget unlimited({}, std::numeric_limits<std::int64_t>::max());
    apart.tables_.push_back(apart.count(frontier_.components[component], unlimited));
    return apart;
}

void Tables::keep_first(int count) {
    if (count >= std::ssize(tables_)) return;
    drop_from(tables_[count]);
    tables_.resize(count);
}

void Tables::drop_from(const Table& table) {
    const bool is_large = bytes_from(table) > 8 * mebibyte;
    states_.resize(table.states.first);
    edges_.resize(table.edges.first);
    counts_.resize(table.counts.first);
    if (!is_large) return;
    states_.shrink_to_fit();
    edges_.shrink_to_fit();
    counts_.shrink_to_fit();
    layer_ = std::vector<Needs>();
    next_layer_ = std::vector<Needs>();
    buckets_ = std::vector<int>();
}

// Finds the states that can be reached, group by group.
bool Tables::connect(const Component& component, const Table& table, Budget& budget) {
    constexpr std::int64_t steps_for_an_edge = 16;
    constexpr std::size_t most_states_in_a_layer = 1U << 17U;
    // A tangle's counts take several times as much again, and a vector doubles while it grows.
    constexpr std::int64_t room = most_bytes / 3;
    group_edges_.resize(frontier_.groups.size());
    layer_.assign(1, Needs{});
    states_.emplace_back();
    for (int group = component.groups.first; group < component.groups.end; ++group) {
        Range& edges = group_edges_[group] = empty_range_after(edges_);
        connect_group(frontier_.groups[group]);
        edges.end = static_cast<int>(edges_.size());
        if (!budget.spend(steps_for_an_edge * edges.size()) || bytes_from(table) > room ||
            layer_.size() > most_states_in_a_layer)
            return false;
    }
    if (!layer_.empty()) states_.back().mines = {0, 1};  // No clue is live, so there is one last state.
    return true;
}

void Tables::connect_group(const Group& group) {
    const std::span<const Touch> touches = group.touches.of(frontier_.touches);
    Needs new_needs{};
    Needs one_mine{};
    for (const Touch touch : touches) {
        new_needs[word_of(touch)] |= std::uint64_t{touch.new_need} << shift_of(touch);
        one_mine[word_of(touch)] |= std::uint64_t{1} << shift_of(touch);
    }
    const int first_next = static_cast<int>(states_.size());
    const int bucket_bits = std::max(4, std::bit_width(layer_.size() * (group.cells.size() + 2)));
    buckets_.assign(std::size_t{1} << bucket_bits, -1);
    next_layer_.clear();
    const auto state_for = [&](const Needs& needs) {
        std::size_t bucket =
            (needs[0] + needs[1] * 0xbf58476d1ce4e5b9U) * 0x9e3779b97f4a7c15U >> (64 - bucket_bits);
        for (; buckets_[bucket] >= 0; bucket = (bucket + 1) & (buckets_.size() - 1)) {
            const Needs& found = next_layer_[buckets_[bucket]];
            if (found[0] == needs[0] && found[1] == needs[1]) return first_next + buckets_[bucket];
        }
        buckets_[bucket] = static_cast<int>(next_layer_.size());
        next_layer_.push_back(needs);
        states_.emplace_back();
        return first_next + buckets_[bucket];
    };

    int from = first_next - static_cast<int>(layer_.size());
    for (const Needs& before : layer_) {
        frontier_.pacer().at(from);
        const Needs needs{before[0] | new_needs[0], before[1] | new_needs[1]};
        int fewest = 0;
        int most = group.cells.size();
        for (const Touch touch : touches) {
            const int need = static_cast<int>(needs[word_of(touch)] >> shift_of(touch) & 0xfU);
            fewest = std::max(fewest, need - touch.cells_left);
            most = std::min(most, need);
        }
        for (int mines = fewest; mines <= most; ++mines) {
            const int to = state_for({needs[0] - mines * one_mine[0], needs[1] - mines * one_mine[1]});
            edges_.push_back({from, to, mines});
        }
        ++from;
    }
    layer_.swap(next_layer_);
}

// From the end, so that dead ends cost nothing more.
bool Tables::count_backwards(const Component& component, const Table& table, Budget& budget) {
    std::int64_t steps = 0;
    for (int index = static_cast<int>(edges_.size()) - 1; index >= table.edges.first; --index) {
        frontier_.pacer().at(index);
        const Edge edge = edges_[index];
        const Range later = states_[edge.to].mines;
        if (later.size() == 0) continue;
        const Range through{later.first + edge.mines, later.end + edge.mines};
        Range& own = states_[edge.from].mines;
        own = own.size() == 0 ? through
                              : Range{std::min(own.first, through.first), std::max(own.end, through.end)};
        steps += later.size();
    }
    auto size = static_cast<std::int64_t>(counts_.size());
    for (State& state : std::span(states_).subspan(table.states.first)) {
        state.first_count = static_cast<int>(size);
        size += state.mines.size();
    }
    const std::int64_t bytes = bytes_from(table) + (size - table.counts.first) * std::int64_t{sizeof(Wide)};
    // Weighing takes two more passes.
    if (bytes > most_bytes || !budget.spend(3 * steps)) return false;
    if (size == table.counts.first) return true;

    counts_.resize(size);
    counts_.back() = 1;
    const Pacer pacer = frontier_.pacer();
    for (int group = component.groups.end - 1; group >= component.groups.first; --group) {
        if (budget.effort().cancelled()) return false;
        pacer.at(group);
        const auto& arrangements = ways_in_group[frontier_.groups[group].cells.size()];
        for (const Edge edge : edges_of(group)) {
            pacer.at(edge.from);
            const State to = states_[edge.to];
            if (to.mines.size() == 0) continue;
            const State from = states_[edge.from];
            const int shifted = from.first_count + to.mines.first + edge.mines - from.mines.first;
            const double factor = arrangements[edge.mines];
            Wide* sum = &counts_[shifted];
            for (const Wide count : std::span(&counts_[to.first_count], to.mines.size()))
                *sum++ += count * factor;
        }
    }
    return true;
}

// With all that lies above it on the stack.
std::int64_t Tables::bytes_from(const Table& table) const {
    return static_cast<std::int64_t>((states_.size() - table.states.first) * sizeof(State) +
                                     (edges_.size() - table.edges.first) * sizeof(Edge) +
                                     (counts_.size() - table.counts.first) * sizeof(Wide));
}

std::int64_t Tables::bytes(int component) const {
    return bytes_from(tables_[component]) -
           (component + 1 < std::ssize(tables_) ? bytes_from(tables_[component + 1]) : 0);
}

LayoutCounts Tables::layout_counts(int component) const {
    const State& start = states_[tables_[component].states.first];
    return {start.mines.first, std::span(counts_).subspan(start.first_count, start.mines.size())};
}

// Makes arrivals_, which starts at the count `first`, hold the states before and after the group. Returns
// where it starts now.
int Tables::slide_arrivals(int first, int group, Range groups, Range counts) {
    const int end =
        group + 1 == groups.end ? counts.end : states_[edges_of(group + 1).front().to].first_count;
    if (end <= first + std::ssize(arrivals_)) return first;
    const int start = states_[edges_of(group).front().from].first_count;
    arrivals_.erase(arrivals_.begin(), arrivals_.begin() + (start - first));
    arrivals_.resize(std::min(counts.end, end + few_counts) - start);
    return start;
}

void Tables::weigh(int component, std::span<const Wide> weights) {
    const Range groups = frontier_.components[component].groups;
    if (!tables_[component].is_shelved) return weigh_groups(groups, tables_[component].counts, weights);
    Tables whole = recounted(component);
    whole.weigh_groups(groups, whole.tables_.front().counts, weights);
}

void Tables::weigh_groups(Range groups, Range counts, std::span<const Wide> weights) {
    const bool slides = counts.size() > few_counts;
    int first = counts.first;
    arrivals_.assign(slides ? weights.size() : counts.size(), Wide{});
    std::ranges::copy(weights, arrivals_.begin());
    const Pacer pacer = frontier_.pacer();
    for (int group = groups.first; group < groups.end; ++group) {
        const int cells = frontier_.groups[group].cells.size();
        Wide mined;
        Wide clear;
        pacer.at(group);
        if (slides) first = slide_arrivals(first, group, groups, counts);
        for (const Edge edge : edges_of(group)) {
            pacer.at(edge.from);
            const State to = states_[edge.to];
            if (to.mines.size() == 0) continue;
            const State from = states_[edge.from];
            const int shifted = from.first_count + to.mines.first + edge.mines - from.mines.first;
            const double factor = ways_in_group[cells][edge.mines];
            const Wide* departure = &arrivals_[shifted - first];
            Wide* arrival = &arrivals_[to.first_count - first];
            Wide through;
            for (const Wide count : std::span(&counts_[to.first_count], to.mines.size())) {
                const Wide arriving = *departure++ * factor;
                *arrival++ += arriving;
                through += arriving * count;
            }
            if (edge.mines > 0) mined += through * edge.mines;
            if (edge.mines < cells) clear += through * (cells - edge.mines);
        }
        frontier_.groups[group].chance = chance_from(mined, clear);
    }
}

void Tables::draw(int component, int mines, Random& random, std::span<std::uint8_t> mined) const {
    const Range groups = frontier_.components[component].groups;
    if (tables_[component].is_shelved)
        return recounted(component).draw_groups(groups, 0, mines, random, mined);
    draw_groups(groups, tables_[component].states.first, mines, random, mined);
}

void Tables::draw_groups(Range groups, int state, int mines, Random& random,
                         std::span<std::uint8_t> mined) const {
    for (int group = groups.first; group < groups.end; ++group) {
        const std::span<const Pointer> cells = frontier_.groups[group].cells.of(frontier_.cells);
        frontier_.pacer().at(group);
        const std::span<const Edge> edges = edges_of(group);
        const std::span<const Edge> choices(std::ranges::lower_bound(edges, state, {}, &Edge::from),
                                            std::ranges::upper_bound(edges, state, {}, &Edge::from));
        const auto layouts_after = [&](int choice) {
            const Edge edge = choices[choice];
            const State to = states_[edge.to];
            const int index = mines - edge.mines - to.mines.first;
            if (index < 0 || index >= to.mines.size()) return Wide{};
            return counts_[to.first_count + index] * ways_in_group[cells.size()][edge.mines];
        };
        const Edge edge = choices[draw_weighted(static_cast<int>(choices.size()), layouts_after, random)];
        scatter_over(cells, edge.mines, random, mined);
        mines -= edge.mines;
        state = edge.to;
    }
}

}  // namespace mines::counting
