// One reader for each format. Callers go through parse_file().
#pragma once

#include <functional>
#include <string_view>

#include "records/formats/game_file.hpp"

namespace mines::formats {

GameFile read_mine(std::string_view bytes);
void read_each_mine(std::string_view bytes, const std::function<void(GameFile)>& use);
// The text must pass has_board_link().
GameFile read_link(std::string_view text);
void read_each_link(std::string_view text, const std::function<void(GameFile)>& use);
GameFile read_bare_grid(std::string_view text);
GameFile read_mbf(std::string_view bytes);
GameFile read_avf(std::string_view bytes);
GameFile read_rmv(std::string_view bytes);
GameFile read_evf(std::string_view bytes);
GameFile read_mvf(std::string_view bytes);
GameFile read_rawvf(std::string_view bytes);

}  // namespace mines::formats
