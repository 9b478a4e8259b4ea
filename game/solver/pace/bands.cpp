#include "solver/pace/bands.hpp"

namespace mines {

std::span<const Band> known_bands() {
    static constexpr std::array bands{
#include "solver/pace/bands.inc"
    };
    return bands;
}

}  // namespace mines
