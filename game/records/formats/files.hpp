// Opening and saving files. Every failure throws Error, whose message gives the cause but not the path.
#pragma once

#include <filesystem>
#include <string_view>

#include "records/formats/disk.hpp"
#include "records/formats/game_file.hpp"

namespace mines {

struct FileFormat {
    std::string_view extension;  // Lower case, with its dot.
    GameFile (*parse)(std::string_view bytes);
};

// Null for an unknown extension. Letter case does not matter.
const FileFormat* format_for(std::string_view extension);

GameFile parse_file(std::string_view extension, std::string_view bytes);
// Text is known by what it holds, whatever its name. "-" is standard input. See GameFile::further_boards.
GameFile read_file(const std::filesystem::path& path);

// Whether a list of files to open should show this name.
bool is_openable(const std::filesystem::path& path);

// What a player sees: a .mine as written, a bare board all hidden, or the end of a replay.
Position position_in(const GameFile& file);

// Saves in the format that the extension names: .rawvf the whole game, .mine where it stands, .mbf its mines.
void save_game(const std::filesystem::path& path, const ReplayFile& game);

}  // namespace mines
