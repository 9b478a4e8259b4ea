// How other players spend their time, to compare with.
#pragma once

#include "rules/time_sums.hpp"

namespace mines {

// Players of about one speed, and the mean of their won games.
struct Band {
    Grid grid;
    int mines = 0;
    int players = 0;
    int games = 0;
    ByPart<int> ms;

    Millis time() const { return Millis(ms.total()); }
    bool operator==(const Band&) const = default;
};

// Within a level, fastest first.
std::span<const Band> known_bands();

}  // namespace mines
