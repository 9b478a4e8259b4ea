#pragma once

#include "solver/clicks/district.hpp"

namespace mines::clicks {

// A district's chords as a search changes them, and what each change would cost. Every hub and chord holds
// a slot, so that a group is a set of slots.
class Network {
public:
    explicit Network(const District& district);

    const Chords& chords() const { return chords_; }
    bool has(int site) const { return chords_[site] != 0; }
    int size() const { return static_cast<int>(members_.size()); }
    int member(int index) const { return members_[index]; }
    bool can_toggle(int site) const { return has(site) || !free_.empty(); }

    // Each gives the change in clicks, or else some figure above `limit` if the change is above it.
    int cost_to_toggle(int site, int limit = SmallSet::capacity) const {
        return has(site) ? cost_to_drop(site, limit) : cost_to_add(site, limit);
    }

    int cost_to_shift(int site, Site::Near to, int limit) const {
        const int cost =
            cost_alone(to.site, beside_[to.site] - to.shared) - cost_alone(site, beside_[site] - whole_block);
        const SmallSet self = SmallSet::of(slots_[site]);
        const SmallSet left = links_[site];
        const SmallSet joined = links_[to.site] - self;
        if (left == joined || cost - most_groups(joined - left) > limit) return cost;
        const int without = cost + groups_among(left, self);
        return without - most_groups(joined) > limit ? without : without - groups_among(joined, self);
    }

    void toggle(int site);

private:
    int cost_to_add(int site, int limit) const {
        const int cost = cost_alone(site, beside_[site]) + 1;
        const SmallSet joined = links_[site];
        if (cost - most_groups(joined) > limit) return cost;
        return cost - groups_among(joined, {});
    }

    int cost_to_drop(int site, int limit) const {
        const int cost = -cost_alone(site, beside_[site] - whole_block) - 1;
        const SmallSet joined = links_[site];
        if (joined.empty()) return cost;
        return cost + 1 > limit ? cost + 1 : cost + groups_among(joined, SmallSet::of(slots_[site]));
    }

    // With its flags, and less the lone numbers that it opens, given the other chords beside each cell.
    int cost_alone(int site, Block others) const {
        const Block reached = (others + 7 * whole_block) >> 3U;
        const Pricing& pricing = pricings_[site];
        const Block dear = (pricing.mines & ~reached) | (pricing.lones & reached);
        return pricing.least + static_cast<int>(dear * whole_block >> 32U & 15U);
    }

    static int most_groups(SmallSet slots) {
        int count = 0;
        for (; !slots.empty(); slots = slots.but_lowest()) ++count;
        return count;
    }

    // How many groups these slots lie in, if `absent` were gone.
    int groups_among(SmallSet slots, SmallSet absent) const {
        int groups = 0;
        for (; !slots.but_lowest().empty(); ++groups) {
            SmallSet waiting = slots - slots.but_lowest();
            SmallSet seen = absent | waiting;
            while (!waiting.empty()) {
                const SmallSet found = links_of_slot_[waiting.lowest()] - seen;
                seen |= found;
                if ((slots - seen).empty()) return groups + 1;
                waiting = waiting.but_lowest() | found;
            }
            slots = slots - seen;
        }
        return groups + !slots.empty();
    }

    struct Pricing {
        Block mines;
        Block lones;
        int least;
    };

    const std::vector<Site>& sites_;
    std::vector<Pricing> pricings_;
    Chords chords_;
    std::vector<int> members_;
    std::vector<Block> beside_;    // By site: how many chords reach each cell of its block.
    std::vector<SmallSet> links_;  // By site: the slots that it touches.
    std::vector<int> slots_;       // By site, for chords.
    std::array<SmallSet, SmallSet::capacity> links_of_slot_;
    SmallSet free_;
};

}  // namespace mines::clicks
