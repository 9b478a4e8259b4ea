#include "solver/clicks/draft.hpp"

#include <numeric>

namespace mines::clicks {
namespace {

constexpr Block block_bit(int dx, int dy) { return Block{1} << 4 * (dx + 1 + 3 * (dy + 1)); }

// The cells of a block that lie in the block centred at this offset too.
constexpr Block shared_with(int dx, int dy) {
    Block shared = 0;
    for (int y = std::max(dy - 1, -1); y <= std::min(dy + 1, 1); ++y) {
        for (int x = std::max(dx - 1, -1); x <= std::min(dx + 1, 1); ++x) shared |= block_bit(x, y);
    }
    return shared;
}

// The sites of an area, by where they lie.
class SiteMap {
public:
    SiteMap(std::vector<Site>& sites, Area area)
        : sites_(sites),
          area_(area),
          grid_{area.right - area.left + 4, area.bottom - area.top + 4},
          indices_(grid_.cells(), -1) {
        for (int index = 0; index < std::ssize(sites); ++index) index_at(sites[index], {0, 0}) = index;
    }

    // Dropping one site can make another needless.
    void drop_needless() {
        for (bool dropped = true; dropped;) {
            dropped = false;
            for (const Site& site : sites_) {
                if (index_at(site, {0, 0}) < 0 || !is_needless(site)) continue;
                index_at(site, {0, 0}) = -1;
                dropped = true;
            }
        }
        std::erase_if(sites_, [&](const Site& site) { return index_at(site, {0, 0}) < 0; });
        for (int index = 0; index < std::ssize(sites_); ++index) index_at(sites_[index], {0, 0}) = index;
    }

    void list_near(Site& site) {
        site.near.reserve(24);
        for (const int steps : {1, 2}) {
            site.touching = static_cast<int>(site.near.size());
            for (int dy = -steps; dy <= steps; ++dy) {
                for (int dx = -steps; dx <= steps; dx += std::abs(dy) == steps ? 1 : 2 * steps) {
                    const int other = index_at(site, {dx, dy});
                    if (other < 0) continue;
                    if (steps == 1 || (shared_with(dx, dy) & (site.mines | site.lones)) != 0)
                        site.near.push_back({other, shared_with(-dx, -dy)});
                }
            }
        }
    }

private:
    int& index_at(const Site& site, Offset by) {
        return indices_[grid_.at(site.x - area_.left + 2 + by.dx, site.y - area_.top + 2 + by.dy)];
    }

    bool is_needless(const Site& site) {
        // The neighbours that a chord here would join to it, and that its hubs would not.
        Block joined = 0;
        for (const Offset by : neighbour_offsets) {
            const int other = index_at(site, by);
            if (other >= 0 && !sites_[other].hubs.meets(site.hubs)) joined |= block_bit(by.dx, by.dy);
        }
        if (most_saved(site.lones, joined) + site.hubs.size() <= 2) return true;
        return std::ranges::any_of(neighbour_offsets, [&](Offset by) {
            const int index = index_at(site, by);
            return index >= 0 && does_as_well(sites_[index], site, joined);
        });
    }

    // The most lone numbers and groups, hubs apart, that could rely on one chord alone. Two that do not touch
    // each other could be two groups, and each of those opens the lone numbers beside it.
    static int most_saved(Block lones, Block joined) {
        int most = std::popcount(lones);
        for (const Offset by : neighbour_offsets) {
            if ((joined & block_bit(by.dx, by.dy)) == 0 || most > 2) continue;
            const Block beside = shared_with(by.dx, by.dy);
            most = std::max(most, 1 + most_saved(lones & ~beside, joined & ~beside));
            joined ^= block_bit(by.dx, by.dy);
        }
        return most;
    }

    // Whether `other` needs no more flags than `site`, and opens and joins all that it does.
    bool does_as_well(const Site& other, const Site& site, Block joined) {
        const int dx = other.x - site.x;
        const int dy = other.y - site.y;
        if ((other.mines & ~shared_with(-dx, -dy)) != 0 || (site.lones & ~shared_with(dx, dy)) != 0 ||
            !(site.hubs - other.hubs).empty())
            return false;
        return std::ranges::none_of(neighbour_offsets, [&](Offset by) {
            return (joined & ~shared_with(dx, dy) & block_bit(by.dx, by.dy)) != 0 &&
                   !sites_[index_at(site, by)].hubs.meets(other.hubs);
        });
    }

    std::vector<Site>& sites_;
    Area area_;
    Grid grid_;  // With a margin of two.
    std::vector<int> indices_;
};

}  // namespace

Draft::Draft(const Terrain& terrain)
    : terrain_(terrain),
      reached_(terrain.places()),
      groups_(terrain.places(), -1),
      parents_(terrain.openings()) {
    std::iota(parents_.begin(), parents_.end(), 0);
}

int Draft::group_at(Place place) {
    int group = terrain_[place] == Ground::Zero ? terrain_.opening_of(place) : groups_[place];
    while (group >= 0 && parents_[group] != group) group = parents_[group] = parents_[parents_[group]];
    return group;
}

void Draft::add_chord(Place number) {
    chords_.push_back(number);
    const int group = groups_[number] = static_cast<int>(parents_.size());
    parents_.push_back(group);
    reached_[number] = 1;
    terrain_.for_each_neighbour(number, [&](Place place) {
        reached_[place] = 1;
        if (const int other = group_at(place); other >= 0) parents_[other] = group;
    });
}

District Draft::district(Area area) {
    District district;
    std::vector<int> hubs;
    const auto look = [&](Site& site, int dx, int dy) {
        const Place place = terrain_.place_at(site.x + dx, site.y + dy);
        if (!reached_[place] && terrain_[place] == Ground::Mine) site.mines |= block_bit(dx, dy);
        if (!reached_[place] && terrain_[place] == Ground::Lone) site.lones |= block_bit(dx, dy);
        const int group = group_at(place);
        if (group < 0) return;
        const auto hub = static_cast<int>(std::ranges::find(hubs, group) - hubs.begin());
        if (hub == std::ssize(hubs)) hubs.push_back(group);
        if (hub < SmallSet::capacity) site.hubs |= SmallSet::of(hub);
    };
    for (int x = area.left; x < area.right; ++x) {
        for (int y = area.top; y < area.bottom; ++y) {
            const Place place = terrain_.place_at(x, y);
            if (!is_number(terrain_[place])) continue;
            Site& site = district.sites.emplace_back(Site{place, x, y});
            look(site, 0, 0);
            for (const Offset by : neighbour_offsets) look(site, by.dx, by.dy);
        }
    }
    district.hubs = std::min(static_cast<int>(hubs.size()), SmallSet::capacity);
    SiteMap map(district.sites, area);
    map.drop_needless();
    for (Site& site : district.sites) map.list_near(site);
    return district;
}

}  // namespace mines::clicks
