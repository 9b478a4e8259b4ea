#include "records/formats/files.hpp"

#include <fmt/core.h>

#include "records/formats/boards.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/text.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/play.hpp"

namespace mines {
namespace {

constexpr std::array<FileFormat, 9> known_formats{{
    {".mine", formats::read_mine},
    {".mbf", formats::read_mbf},
    {".abf", formats::read_mbf},
    {".rawvf", formats::read_rawvf},
    {".txt", formats::read_rawvf},
    {".avf", formats::read_avf},
    {".rmv", formats::read_rmv},
    {".evf", formats::read_evf},
    {".mvf", formats::read_mvf},
}};

const FileFormat& known_format(std::string_view extension) {
    if (const FileFormat* const format = format_for(extension)) return *format;
    std::string endings;
    for (const FileFormat& format : known_formats) endings += fmt::format(" {}", format.extension);
    throw Error("unknown kind of file; its name must end in one of" + endings);
}

}  // namespace

const FileFormat* format_for(std::string_view extension) {
    const auto found =
        std::ranges::find(known_formats, formats::lower_case(extension), &FileFormat::extension);
    return found == known_formats.end() ? nullptr : &*found;
}

GameFile parse_file(std::string_view extension, std::string_view bytes) {
    const FileFormat& format = known_format(extension);
    if (bytes.empty()) throw Error("the file is empty");
    return format.parse(bytes);
}

GameFile read_file(const std::filesystem::path& path) {
    return parse_file(path.extension().string(), read_bytes(path));
}

bool is_openable(const std::filesystem::path& path) {
    return format_for(path.extension().string()) != nullptr;
}

Position position_in(const GameFile& file) {
    if (const auto* const board = std::get_if<BoardFile>(&file))
        return board->as_written ? *board->as_written : play_back(board->start).game().position();
    if (const auto* const replay = std::get_if<ReplayFile>(&file))
        return play_back(replay->recording).game().position();
    return std::get<Position>(file);
}

void save_game(const std::filesystem::path& path, const ReplayFile& game) {
    formats::check_laid(game.recording.layout);
    const FileFormat* const format = format_for(path.extension().string());
    const auto reader = format ? format->parse : nullptr;
    if (reader == formats::read_rawvf) return write_file(path, to_rawvf(game));
    if (reader == formats::read_mine) return write_file(path, to_mine(play_back(game.recording).game()));
    if (reader == formats::read_mbf) return write_file(path, to_mbf(game.recording.layout));
    throw Error("the name must end in .rawvf, .mine or .mbf");
}

}  // namespace mines
