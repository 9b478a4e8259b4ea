#pragma once

#include "solver/clicks/terrain.hpp"

namespace mines::clicks {

struct GreedyGame {
    int clicks = 0;
    std::vector<Place> chords;
};

// The game of ZiNi's player, or of human ZiNi's.
GreedyGame play_greedily(const Terrain& terrain, bool human, Pacer pacer);

}  // namespace mines::clicks
