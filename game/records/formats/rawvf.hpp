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

}  // namespace mines::formats
