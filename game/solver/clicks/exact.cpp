// Decides one site after another. Plans that leave the same groups for later sites to join are compared, and
// one is dropped if it could not catch up even by using every advantage that it has.
#include "solver/clicks/exact.hpp"

#include <map>
#include <utility>

#include "solver/odds/around.hpp"

namespace mines::clicks {
namespace {

constexpr int steps_for_a_search = 60'000;

// A site, with the sites and cells that it concerns numbered for SmallSet.
struct Turn {
    int site = 0;
    SmallSet later_touching;
    SmallSet mines;
    SmallSet lones;
    SmallSet later_cells;  // The mines and lone numbers of all later turns.
};

// For each group, in order, the later sites that touch it.
using Groups = std::vector<SmallSet>;

struct PartPlan {
    SmallSet chords;
    SmallSet reached;  // Flagged mines and open lone numbers.
    int cost = 0;
};

using PartPlans = std::map<Groups, std::vector<PartPlan>>;

// Cluster by cluster, each along its longer side, so that few decisions matter at once.
std::vector<int> narrow_order(const std::vector<Site>& sites) {
    std::vector<int> order;
    std::vector<std::uint8_t> seen(sites.size());
    for (int start = 0; start < std::ssize(sites); ++start) {
        if (std::exchange(seen[start], 1)) continue;
        const std::size_t first = order.size();
        order.push_back(start);
        for (std::size_t next = first; next < order.size(); ++next) {
            for (const Site::Near other : sites[order[next]].near) {
                if (!std::exchange(seen[other.site], 1)) order.push_back(other.site);
            }
        }
        const std::span<int> cluster = std::span(order).subspan(first);
        const auto by_column = [&](int site) { return std::pair(sites[site].x, sites[site].y); };
        const auto by_row = [&](int site) { return std::pair(sites[site].y, sites[site].x); };
        const auto length = [&](auto by) {
            const auto ends = std::ranges::minmax(cluster, {}, by);
            return by(ends.max).first - by(ends.min).first;
        };
        if (length(by_column) >= length(by_row)) {
            std::ranges::sort(cluster, {}, by_column);
        } else {
            std::ranges::sort(cluster, {}, by_row);
        }
    }
    return order;
}

// Empty if the sites concern too many cells.
std::optional<std::vector<Turn>> turns_for(const std::vector<Site>& sites) {
    std::map<std::pair<int, int>, int> cells;
    const auto cells_in = [&](const Site& site, Block block) {
        SmallSet found;
        for (const int bit : counting::Bits(block)) {
            const std::pair cell(site.x + bit / 4 % 3, site.y + bit / 12);
            found |= SmallSet::of(cells.emplace(cell, static_cast<int>(cells.size())).first->second);
        }
        return found;
    };
    const std::vector<int> order = narrow_order(sites);
    std::vector<Turn> turns(order.size());
    SmallSet later_sites;
    SmallSet later_cells;
    for (std::size_t index = order.size(); index-- > 0;) {
        const Site& site = sites[order[index]];
        SmallSet touching;
        for (const Site::Near other : std::span(site.near).first(site.touching))
            touching |= SmallSet::of(other.site);
        turns[index] = {order[index], touching & later_sites, cells_in(site, site.mines),
                        cells_in(site, site.lones), later_cells};
        later_sites |= SmallSet::of(order[index]);
        later_cells |= turns[index].mines | turns[index].lones;
    }
    if (std::ssize(cells) > SmallSet::capacity) return std::nullopt;
    return turns;
}

Groups groups_of_hubs(const District& district) {
    Groups groups(district.hubs);
    for (int site = 0; site < std::ssize(district.sites); ++site) {
        for (SmallSet hubs = district.sites[site].hubs; !hubs.empty(); hubs = hubs.but_lowest())
            groups[hubs.lowest()] |= SmallSet::of(site);
    }
    return groups;
}

Groups tidied(Groups groups) {
    std::erase(groups, SmallSet());
    std::sort(groups.begin(), groups.end());
    return groups;
}

void add_unless_beaten(std::vector<PartPlan>& plans, const PartPlan& plan, SmallSet all_mines) {
    // A flag in place may save a click later, and so may a lone number that is still covered.
    const auto beats = [&](const PartPlan& a, const PartPlan& b) {
        return a.cost <= b.cost &&
               a.cost +
                       (((b.reached - a.reached) & all_mines) | (a.reached - b.reached - all_mines)).size() <=
                   b.cost;
    };
    if (std::ranges::any_of(plans, [&](const PartPlan& other) { return beats(other, plan); })) return;
    std::erase_if(plans, [&](const PartPlan& other) { return beats(plan, other); });
    plans.push_back(plan);
}

// Takes the turn both ways, from plans that share their groups.
void take_turn(const Turn& turn, const Groups& groups, const std::vector<PartPlan>& plans, SmallSet all_mines,
               PartPlans& next) {
    const SmallSet self = SmallSet::of(turn.site);
    Groups without;
    Groups with{turn.later_touching};
    for (const SmallSet group : groups) {
        without.push_back(group - self);
        if (group.meets(self)) {
            with.front() |= group - self;
        } else {
            with.push_back(group);
        }
    }
    const int new_groups = static_cast<int>(with.size()) - static_cast<int>(groups.size());
    std::vector<PartPlan>& passed = next[tidied(std::move(without))];
    std::vector<PartPlan>& chorded = next[tidied(std::move(with))];
    for (const PartPlan& plan : plans) {
        add_unless_beaten(passed, {plan.chords, plan.reached & turn.later_cells, plan.cost}, all_mines);
        const int cost =
            1 + new_groups + (turn.mines - plan.reached).size() - (turn.lones - plan.reached).size();
        add_unless_beaten(chorded,
                          {plan.chords | self, (plan.reached | turn.mines | turn.lones) & turn.later_cells,
                           plan.cost + cost},
                          all_mines);
    }
}

}  // namespace

std::optional<Chords> search_exactly(const District& district, const Effort& effort) {
    if (std::ssize(district.sites) > SmallSet::capacity || district.hubs >= SmallSet::capacity)
        return std::nullopt;
    const std::optional<std::vector<Turn>> turns = turns_for(district.sites);
    if (!turns) return std::nullopt;
    SmallSet all_mines;
    for (const Turn& turn : *turns) all_mines |= turn.mines;

    PartPlans plans{{tidied(groups_of_hubs(district)), {PartPlan{}}}};
    int steps_left = steps_for_a_search;
    for (const Turn& turn : *turns) {
        PartPlans next;
        for (const auto& [groups, alike] : plans) {
            steps_left -= 1 + static_cast<int>(alike.size());
            if (steps_left < 0 || effort.cancelled()) return std::nullopt;
            take_turn(turn, groups, alike, all_mines, next);
        }
        plans = std::move(next);
    }
    // Nothing is left to tell plans apart, so one has beaten the rest.
    Chords chords(district.sites.size());
    for (SmallSet left = plans.begin()->second.front().chords; !left.empty(); left = left.but_lowest())
        chords[left.lowest()] = 1;
    return chords;
}

}  // namespace mines::clicks
