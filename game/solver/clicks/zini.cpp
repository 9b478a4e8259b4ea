#include "solver/clicks/zini.hpp"

#include "solver/clicks/greedy.hpp"

namespace mines {

Zini zini_of(const Layout& layout, const Effort& effort) {
    const Pacer pacer(effort);
    const clicks::Terrain terrain(layout, pacer);
    return {clicks::play_greedily(terrain, false, pacer).clicks,
            clicks::play_greedily(terrain, true, pacer).clicks};
}

}  // namespace mines
