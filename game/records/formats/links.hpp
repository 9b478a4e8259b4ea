// Boards that travel as one word: our codes, alone or in a link, and other programs' "?b=SIZE&m=MINES" links.
#pragma once

#include <string_view>

namespace mines::formats {

// Whether the text holds something meant as one, whole or not.
bool has_board_link(std::string_view text);

}  // namespace mines::formats
