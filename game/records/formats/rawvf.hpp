// The words of RAWVF, the community's replay format in text.
#pragma once

#include <array>
#include <string_view>

#include "rules/mouse.hpp"

namespace mines::formats {

struct RawvfKind {
    std::string_view word;
    Input input;
};

inline constexpr std::array<RawvfKind, 9> rawvf_kinds{{{"mv", Input::Motion},
                                                       {"lc", Input::LeftDown},
                                                       {"lr", Input::LeftUp},
                                                       {"rc", Input::RightDown},
                                                       {"rr", Input::RightUp},
                                                       {"mc", Input::MiddleDown},
                                                       {"mr", Input::MiddleUp},
                                                       {"sc", Input::ShiftLeftDown},
                                                       {"mt", Input::ToggleQuestionMarks}}};

inline constexpr std::string_view rawvf_known_board = "UPK";

// Our own header keys.
inline constexpr std::string_view rawvf_setup_key = "SetupEvents";  // Recording::setup_events.
inline constexpr std::string_view rawvf_mode_key = "PlayedMode";    // The mode, where Mode says UPK.
inline constexpr std::string_view rawvf_aids_key = "Aids";          // "None" or "Used", if that is known.
// Present if question marks were switched in mid-game. Some readers stop at `mt`, so it is written after
// rawvf_private_mark, which they pass over, and Marks is On. For them a right click is doubled where that
// keeps their flags the same as ours, and each added event comes after a line of rawvf_skip_next.
inline constexpr std::string_view rawvf_first_marks_key = "MarksAtStart";
inline constexpr std::string_view rawvf_private_mark = "# ";
inline constexpr std::string_view rawvf_skip_next = "# skip";

// The "Board:" line.
bool starts_rawvf_board(std::string_view line);

}  // namespace mines::formats
