// A race against a replay on its own board.
#pragma once

#include <optional>

#include "rules/recording.hpp"

namespace mines {

// How far ahead of the ghost the player is; negative when behind.
struct Lead {
    int bbbv = 0;
    std::optional<Millis> time;  // Empty once the player has got further than the ghost ever did.

    bool operator==(const Lead&) const = default;
};

class Ghost {
public:
    explicit Ghost(const Recording& recording);

    // Times are on the game's clock.
    int solved_at(Millis time) const;
    // Ahead by the time that the ghost still needs to solve as much, or behind by the time since it solved
    // more. At the finish, that is the difference between the two times.
    Lead lead(int bbbv_solved, Millis time) const;

private:
    std::vector<Millis> reached_;  // When the ghost had solved 0, 1, 2... 3BV.
};

}  // namespace mines
