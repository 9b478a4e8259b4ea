// The files that a command line names. "-" is standard input, and any may be a pipe, a code or a link.
#pragma once

#include "cli/output.hpp"
#include "engine/system/files.hpp"
#include "records/formats/files.hpp"

namespace mines::cli {

GameFile first_in(const std::string& file);

// Gives each board with its number: from 1 if the file holds several, and otherwise 0. Whatever throws Error
// is named on standard error.
void for_each_in(const std::string& file, FileRun& run,
                 const std::function<void(const GameFile&, int number)>& use);
// "boards.mine #2".
std::string board_name(const std::string& file, int number);

// Throws Error for a position, which has no layout.
const Recording& recording_in(const GameFile& file);

}  // namespace mines::cli
