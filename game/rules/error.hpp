#pragma once

#include <stdexcept>

namespace mines {

// A failure caused by outside data. what() is one line that a player can act on.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace mines
