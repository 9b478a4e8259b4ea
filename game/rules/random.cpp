#include "rules/random.hpp"

#include <random>

namespace mines {

Seed fresh_seed() {
    std::random_device entropy;
    return Seed{entropy()} << 32U | entropy();
}

}  // namespace mines
