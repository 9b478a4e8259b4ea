// Opening and saving files. Every failure throws Error, whose message gives the cause but not the path.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "records/formats/disk.hpp"
#include "records/formats/game_file.hpp"

namespace mines {

// The extension, with its dot and in any letter case, chooses among the binary formats. Text is known by what
// it holds, whatever its name. Of several boards this gives the first: see GameFile::further_boards.
GameFile parse_file(std::string_view extension, std::string_view bytes);
// Gives every board in turn, or the one replay.
void parse_each(std::string_view extension, std::string_view bytes, const std::function<void(GameFile)>& use);

// As read_bytes(), but "-" is standard input and a named pipe is read too. Either can wait for ever.
std::string read_input(const std::filesystem::path& path);
// An ordinary file, or "-".
GameFile read_file(const std::filesystem::path& path);

// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);
// Whether a list of files to open should show this name.
bool is_openable(const std::filesystem::path& path);

// What a player sees: a .mine as written, a bare board all hidden, or the end of a replay.
Position position_in(const GameFile& file);

// Saves in the format that the extension names: .rawvf the whole game, .mine where it stands, .mbf its mines.
void save_game(const std::filesystem::path& path, const ReplayFile& game);

}  // namespace mines
