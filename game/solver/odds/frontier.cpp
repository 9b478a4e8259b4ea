#include "solver/odds/frontier.hpp"

namespace mines::counting {
namespace {

// Each live clue multiplies the states of the count by about this much.
constexpr auto breadth_by_live_clues = [] {
    std::array<double, max_live_clues + 1> breadths{1};
    for (int live = 1; live <= max_live_clues; ++live) breadths[live] = breadths[live - 1] * 1.7;
    return breadths;
}();

}  // namespace

void Frontier::add_components(std::span<const Pointer> numbers, const Effort& effort) {
    constexpr double breadth_worth_reordering = 120;  // For each group.
    constexpr int most_groups_to_reorder = 20'000;
    const std::size_t first_clue = clues.size();
    for (const Pointer number : numbers) {
        if (knowledge_.links(number) == 0 || visits_[number].seen) continue;
        walk(number, Order::FewestCells);
        const int size = components.back().groups.size();
        if (components.back().breadth > breadth_worth_reordering * size && size <= most_groups_to_reorder &&
            !effort.cancelled())
            walk_narrowest();
    }
    for (const Pointer clue : std::span(clues).subspan(first_clue)) visits_[clue].seen = false;
}

void Frontier::keep_first(int count) {
    if (count == std::ssize(components)) return;
    const Component dropped = components[count];
    touches.resize(groups[dropped.groups.first].touches.first);
    groups.resize(dropped.groups.first);
    clues.resize(dropped.clues.first);
    cells.resize(dropped.cells.first);
    components.resize(count);
}

void Frontier::forget_last() {
    for (const Pointer clue : components.back().clues.of(clues)) visits_[clue].seen = false;
    keep_first(static_cast<int>(components.size()) - 1);
}

// Walks the last component in several ways, and keeps the best.
void Frontier::walk_narrowest() {
    const std::span<const Pointer> own = components.back().clues.of(clues);
    const auto by_column = [&](Pointer clue) { return rank(clue, Order::Columns); };
    const auto [top, bottom] = std::ranges::minmax(own);
    const auto [left, right] = std::ranges::minmax(own, {}, by_column);
    std::pair best{own.front(), Order::FewestCells};
    double least = components.back().breadth;
    const std::array<std::pair<Pointer, Order>, 8> ways{{{own.back(), Order::FewestCells},
                                                         {own.back(), Order::FewestNewClues},
                                                         {top, Order::FewestNewClues},
                                                         {bottom, Order::FewestNewClues},
                                                         {left, Order::FewestNewClues},
                                                         {right, Order::FewestNewClues},
                                                         {top, Order::Rows},
                                                         {left, Order::Columns}}};
    for (const auto& way : ways) {
        forget_last();
        walk(way.first, way.second);
        if (components.back().breadth >= least) continue;
        least = components.back().breadth;
        best = way;
    }
    forget_last();
    walk(best.first, best.second);
}

int Frontier::rank(Pointer clue, Order order) const {
    const Ring cells_left = visits_[clue].cells_left;
    const Grid grid = knowledge_.grid();
    switch (order) {
        case Order::FewestCells: return ring_sizes[cells_left];
        case Order::Rows: return clue;
        case Order::Columns: return grid.x_of(clue) * grid.height + grid.y_of(clue);
        case Order::FewestNewClues: break;
    }
    int new_clues = 0;
    for (const int bit : Bits(knowledge_.clues_of(clue, cells_left)))
        new_clues += !visits_[knowledge_.in_patch(clue, bit)].seen;
    return new_clues;
}

void Frontier::walk(Pointer start, Order order) {
    Component& component = components.emplace_back(
        Component{empty_range_after(clues), empty_range_after(groups), empty_range_after(cells)});
    taken_slots_ = 0;
    visits_[start].cells_left = knowledge_.links(start);
    finish_clue(start);
    while (!live_.empty()) {
        Pointer next = live_.back();
        if (component.too_broad) {
            live_.pop_back();  // It will not be counted, so any order will do.
        } else {
            std::erase_if(live_, [&](Pointer clue) { return visits_[clue].cells_left == 0; });
            if (live_.empty()) break;
            component.breadth += breadth_by_live_clues[live_.size()];
            next = std::ranges::min(live_, {}, [&](Pointer clue) { return rank(clue, order); });
        }
        finish_clue(next);
    }
    component.clues.end = static_cast<int>(clues.size());
    component.groups.end = static_cast<int>(groups.size());
    component.cells.end = static_cast<int>(cells.size());
    if (component.too_broad) component.breadth = breadth_by_live_clues.back() * component.clues.size();
}

// Groups the clue's remaining cells. Cells that are alike share this clue, so all of them are here.
void Frontier::finish_clue(Pointer clue) {
    knowledge_.pacer().at(clue);
    std::array<Patch, 8> clues_of;
    for (const int direction : Bits(visits_[clue].cells_left))
        clues_of[direction] = knowledge_.clues_of(clue, static_cast<Ring>(1U << direction));
    while (const Ring left = visits_[clue].cells_left) {
        const Patch wanted = clues_of[std::countr_zero(left)];
        unsigned members = 0;
        for (const int direction : Bits(left))
            members |= static_cast<unsigned>(clues_of[direction] == wanted) << direction;
        add_group(clue, static_cast<Ring>(members));
    }
}

void Frontier::add_group(Pointer clue, Ring members) {
    Group& group = groups.emplace_back(Group{empty_range_after(cells), empty_range_after(touches)});
    for (const int direction : Bits(members)) cells.push_back(knowledge_.beside(clue, direction));
    group.cells.end = static_cast<int>(cells.size());

    const Pointer first = cells[group.cells.first];
    const Offset to_first = neighbour_offsets[std::countr_zero(members)];
    std::uint32_t freed_slots = 0;
    for (const int direction : Bits(knowledge_.links(first))) {
        const Pointer touched = knowledge_.beside(first, direction);
        Visit& visit = visits_[touched];
        int new_need = 0;
        if (!visit.seen) {
            const int slot = std::countr_one(taken_slots_);
            components.back().too_broad |= slot == max_live_clues;
            visit = {true, knowledge_.links(touched), static_cast<std::uint8_t>(slot % max_live_clues)};
            taken_slots_ |= 1U << visit.slot;
            new_need = knowledge_.need(touched);
            clues.push_back(touched);
            live_.push_back(touched);
        }
        const Offset onward = neighbour_offsets[direction];
        const Offset to_clue{-to_first.dx - onward.dx, -to_first.dy - onward.dy};
        visit.cells_left ^= ring_of(patch_of(members, patch_bit(to_clue)));
        if (visit.cells_left == 0) freed_slots |= 1U << visit.slot;
        touches.push_back({visit.slot, static_cast<std::uint8_t>(new_need), ring_sizes[visit.cells_left]});
    }
    taken_slots_ &= ~freed_slots;
    group.touches.end = static_cast<int>(touches.size());
}

}  // namespace mines::counting
