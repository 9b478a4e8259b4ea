// Games as the bytes of files. What a format cannot hold throws Error.
#pragma once

#include <string>

#include "records/formats/game_file.hpp"

namespace mines {

// What the player sees, and nothing of the layout.
std::string to_mine(const Position& position);
// Resumable: the whole layout, the open cells and the correct flags.
std::string to_mine(const Game& game);
// The whole layout with only its first cell open.
std::string to_mine(const Layout& layout, Pointer first);

std::string to_mbf(const Layout& layout);

// The file names this program as its writer, whatever `program` says.
std::string to_rawvf(const ReplayFile& replay);
// Version 4, not marked official. It has no question marks, so the clicks that removed one are left out.
std::string to_evf(const ReplayFile& replay);

}  // namespace mines
