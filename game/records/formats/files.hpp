// Opening and saving files. Every failure throws Error, whose message gives the cause but not the path.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "records/formats/disk.hpp"
#include "records/formats/game_file.hpp"

namespace mines {

// The extension, with its dot and in any letter case, chooses among the binary formats. Text is known by what
// it holds, whatever its name. Of several boards this gives the first: see GameFile::further_boards.
GameFile parse_file(std::string_view extension, std::string_view bytes);
// Gives every board in turn, or the one replay.
void parse_each(std::string_view extension, std::string_view bytes, const std::function<void(GameFile)>& use);

// Whatever is pasted or dropped as text: a board code or a link that holds one, another program's board link,
// .mine, RAWVF, or a bare grid of cells, which sets GameFile::lacks_mine_count. A Position is returned as
// typed, even if it contradicts itself.
GameFile parse_text(std::string_view text);

// As read_bytes(), but "-" is standard input and a named pipe is read too. Either can wait for ever. A code,
// a link or several lines of text, given in place of a file's name, stand for themselves.
std::string read_input(const std::filesystem::path& path);
// The same, but not a named pipe.
GameFile read_file(const std::filesystem::path& path);

// The replays in a folder and all folders below it, sorted. Links are followed, but no folder is searched
// twice. One that cannot be searched is listed, and read_file() says why. Anything but a folder gives itself.
// After a stop, the list is incomplete.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& path,
                                               const std::stop_token& stop = {});

// Whether read_input() takes this for a board itself, there being no such file.
bool stands_for_itself(const std::filesystem::path& path);

// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);
// Whether a list of files to open should show this name.
bool is_openable(const std::filesystem::path& path);
// By its name, or for a .txt by what it holds.
bool is_replay_file(const std::filesystem::path& path);

// What a player sees: a .mine as written, a bare board all hidden, or the end of a replay.
Position position_in(const GameFile& file);

// Saves in the format that the extension names: .rawvf or .evf the whole game, .mine where it stands, .mbf
// its mines.
void save_game(const std::filesystem::path& path, const ReplayFile& game);

}  // namespace mines
