#pragma once

#include "rules/recording.hpp"

namespace mines::formats {

enum class QuestionMarks : std::uint8_t { Kept, Dropped };

// The same game as a plain three-button mouse would have played it, which is all that replay files can say:
// no keys, Shift or one-button chords, and cells of the standard size. It stops where the game ends.
Recording with_plain_mouse(const Recording& recording, QuestionMarks marks);

}  // namespace mines::formats
