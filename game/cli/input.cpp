#include "cli/input.hpp"

#include <fmt/core.h>

namespace mines::cli {

GameFile first_in(const std::string& file) {
    const std::filesystem::path path = engine::path_of(file);
    return parse_file(extension_of(path), read_input(path));
}

void for_each_in(const std::string& file, FileRun& run,
                 const std::function<void(const GameFile&, int number)>& use) {
    int number = 0;
    const auto attempt = [&](const GameFile& game) {
        if (number > 0 || game.further_boards > 0) ++number;
        run.attempt(board_name(file, number), [&] { use(game, number); });
    };
    const std::filesystem::path path = engine::path_of(file);
    run.attempt(file, [&] { parse_each(extension_of(path), read_input(path), attempt); });
}

std::string board_name(const std::string& file, int number) {
    return number > 0 ? fmt::format("{} #{}", file, number) : file;
}

const Recording& recording_in(const GameFile& file) {
    if (const auto* board = std::get_if<BoardFile>(&file)) return board->start;
    if (const auto* replay = std::get_if<ReplayFile>(&file)) return replay->recording;
    throw Error("this position does not say where every mine is, so it can be analysed but not played");
}

}  // namespace mines::cli
