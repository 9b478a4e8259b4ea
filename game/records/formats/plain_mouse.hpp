#pragma once

#include "rules/recording.hpp"

namespace mines::formats {

// The same game as a plain three-button mouse would have played it, which is all that RAWVF can say: no
// keys, Shift or one-button chords, and cells of the standard size. It stops where the game ends.
Recording with_plain_mouse(const Recording& recording);

}  // namespace mines::formats
