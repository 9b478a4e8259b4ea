#include "solver/clicks/terrain.hpp"

namespace mines::clicks {

Terrain::Terrain(const Layout& layout, Pacer pacer)
    : grid_(layout.grid()),
      column_(grid_.height + 2),
      grounds_(column_ * (grid_.width + 2)),
      openings_(grounds_.size(), -1) {
    constexpr auto by_value = [] {
        std::array<Ground, mine_value + 1> grounds{};
        grounds.fill(Ground::Lone);
        grounds.front() = Ground::Zero;
        grounds.back() = Ground::Mine;
        return grounds;
    }();
    for (int x = 0; x < grid_.width; ++x) {
        pacer.now();
        for (int y = 0; y < grid_.height; ++y)
            grounds_[place_at(x, y)] = by_value[layout.value(grid_.at(x, y))];
    }
    std::vector<Place> waiting;
    for (Place place = 0; place < places(); ++place) {
        pacer.at(place);
        if (grounds_[place] == Ground::Zero && openings_[place] < 0) add_opening(place, waiting, pacer);
    }
}

void Terrain::add_opening(Place start, std::vector<Place>& waiting, Pacer pacer) {
    const int opening = openings();
    openings_[start] = opening;
    for (waiting.push_back(start); !waiting.empty();) {
        const Place zero = waiting.back();
        waiting.pop_back();
        pacer.at(zero);
        for_each_neighbour(zero, [&](Place place) {
            if (openings_[place] == opening || grounds_[place] == Ground::Outside) return;
            openings_[place] = opening;
            if (grounds_[place] == Ground::Zero) {
                waiting.push_back(place);
            } else {
                grounds_[place] = Ground::Shore;
                shores_.push_back(place);
            }
        });
    }
    shore_starts_.push_back(static_cast<int>(shores_.size()));
}

}  // namespace mines::clicks
