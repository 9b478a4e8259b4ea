#include "solver/clicks/network.hpp"

namespace mines::clicks {

Network::Network(const District& district)
    : sites_(district.sites), chords_(sites_.size()), beside_(sites_.size()), slots_(sites_.size()) {
    for (const Site& site : sites_) {
        pricings_.push_back({site.mines, site.lones, 1 - std::popcount(site.lones)});
        links_.push_back(site.hubs);
    }
    for (int slot = district.hubs; slot < SmallSet::capacity; ++slot) free_ |= SmallSet::of(slot);
}

void Network::toggle(int site) {
    const bool adds = (chords_[site] ^= 1U) != 0;
    if (adds) {
        slots_[site] = free_.lowest();
        members_.push_back(site);
        links_of_slot_[slots_[site]] = links_[site];
    } else {
        *std::ranges::find(members_, site) = members_.back();
        members_.pop_back();
    }
    const SmallSet slot = SmallSet::of(slots_[site]);
    free_ ^= slot;
    const Block sign = adds ? 1 : ~Block{0};
    beside_[site] += sign * whole_block;
    const std::span<const Site::Near> near = sites_[site].near;
    for (const Site::Near other : near) beside_[other.site] += sign * other.shared;
    for (const Site::Near other : near.first(sites_[site].touching)) links_[other.site] ^= slot;
    for (SmallSet left = links_[site]; !left.empty(); left = left.but_lowest())
        links_of_slot_[left.lowest()] ^= slot;
}

}  // namespace mines::clicks
