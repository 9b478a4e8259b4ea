#include "records/formats/files.hpp"

#include <istream>

#include "engine/system/files.hpp"
#include "engine/system/streams.hpp"
#include "records/formats/boards.hpp"
#include "records/formats/limits.hpp"
#include "records/formats/links.hpp"
#include "records/formats/mine_text.hpp"
#include "records/formats/rawvf.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/play.hpp"

namespace mines::formats {
namespace {

using Reader = GameFile (*)(std::string_view bytes);

struct FileFormat {
    std::string_view extension;
    Reader read;
    bool is_text = false;
};

constexpr std::array<FileFormat, 9> known_formats{{
    {".mine", read_mine, true},
    {".mbf", read_mbf},
    {".abf", read_mbf},
    {".rawvf", read_rawvf, true},
    {".txt", read_rawvf, true},
    {".avf", read_avf},
    {".rmv", read_rmv},
    {".evf", read_evf},
    {".mvf", read_mvf},
}};

const FileFormat* format_for(std::string_view extension) {
    const auto found = std::ranges::find(known_formats, lower_case(extension), &FileFormat::extension);
    return found == known_formats.end() ? nullptr : &*found;
}

// By whichever kind of board starts first; a link counts only if none does. Null if there is none either.
Reader text_reader_for(std::string_view text) {
    Lines lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (mine_header_in(line, lines)) return read_mine;
        if (!starts_rawvf_board(line)) continue;
        Lines following = lines;  // "Board:" can be a title too.
        const std::string_view next = following.next();
        if (!mine_header_in(next, following)) return read_rawvf;
    }
    return has_board_link(text) ? read_link : nullptr;
}

// Most binary formats have no signature, but each is strict enough to refuse the others.
GameFile read_nameless_binary(std::string_view bytes) {
    for (const FileFormat& format : known_formats) {
        try {
            if (!format.is_text) return format.read(bytes);
        } catch (const Error&) {
            continue;
        }
    }
    throw Error("this is not text, nor a whole board or replay in a known format");
}

Reader reader_for(std::string_view extension, std::string_view bytes) {
    if (bytes.empty()) throw Error("the file is empty");
    const FileFormat* const named = format_for(extension);
    if (named && !named->is_text) return named->read;

    const bool is_binary = bytes.contains('\0');
    if (is_binary && extension.empty()) return read_nameless_binary;
    if (is_binary && !named) {
        std::string endings;
        for (const FileFormat& format : known_formats) (endings += ' ') += format.extension;
        throw Error("unknown kind of file; its name must end in one of {0}", trimmed(endings));
    }
    if (const Reader reader = text_reader_for(bytes)) return reader;
    if (named && named->extension != ".txt") return named->read;  // It can say what is missing.
    throw Error(
        "this is not a board, which starts with a size such as 30x16x99, nor a board code, a board link or a "
        "RAWVF replay");
}

std::string read_named(const std::filesystem::path& path) {
    try {
        return read_bytes(path);
    } catch (const Error&) {
        if (stands_for_itself(path)) return engine::utf8_of(path);
        std::error_code failure;
        if (!std::filesystem::is_directory(path, failure)) throw;
        const std::filesystem::directory_iterator search(path, failure);
        if (!failure) throw;
        // TRANSLATORS: {0} is a cause, such as "permission denied".
        throw Error("cannot search the folder: {0}", cause_of(failure));
    }
}

std::string read_stream(std::istream& stream) {
    constexpr std::streamsize block = 1 << 16;
    std::string bytes;
    while (stream) {
        const std::size_t size = bytes.size();
        bytes.resize(size + block);
        bytes.resize(size + static_cast<std::size_t>(stream.read(&bytes[size], block).gcount()));
        if (bytes.size() > max_file_bytes)
            throw Error("the file is over the limit of {0} MiB", max_file_mebibytes);
    }
    if (!stream.eof()) throw Error("cannot read from the pipe");
    return bytes;
}

}  // namespace
}  // namespace mines::formats

namespace mines {

GameFile parse_file(std::string_view extension, std::string_view bytes) {
    return formats::reader_for(extension, bytes)(bytes);
}

void parse_each(std::string_view extension, std::string_view bytes,
                const std::function<void(GameFile)>& use) {
    const formats::Reader reader = formats::reader_for(extension, bytes);
    if (reader == formats::read_mine) return formats::read_each_mine(bytes, use);
    if (reader == formats::read_link) return formats::read_each_link(bytes, use);
    use(reader(bytes));
}

GameFile parse_text(std::string_view text) {
    if (text.size() > formats::max_file_bytes)
        throw Error("the text is over the limit of {0} MiB", formats::max_file_mebibytes);
    const formats::Reader reader = formats::text_reader_for(text);
    return reader ? reader(text) : formats::read_bare_grid(text);
}

std::string read_input(const std::filesystem::path& path) {
    if (path == "-") return formats::read_stream(engine::standard_input());
    const std::unique_ptr<std::istream> pipe = engine::open_pipe(path);
    return pipe ? formats::read_stream(*pipe) : formats::read_named(path);
}

GameFile read_file(const std::filesystem::path& path) {
    return parse_file(extension_of(path), path == "-" ? read_input(path) : formats::read_named(path));
}

bool stands_for_itself(const std::filesystem::path& path) {
    std::error_code no_such_file;
    if (std::filesystem::exists(path, no_such_file)) return false;
    const std::string text = engine::utf8_of(path);
    return text.contains('\n') || (!is_openable(path) && formats::has_board_link(text));
}

std::string extension_of(const std::filesystem::path& path) {
    return formats::lower_case(engine::utf8_of(path.extension()));
}

bool is_openable(const std::filesystem::path& path) {
    return formats::format_for(extension_of(path)) != nullptr;
}

bool is_replay_file(const std::filesystem::path& path) {
    using namespace formats;
    const FileFormat* const format = format_for(extension_of(path));
    const bool may_be_any_text =
        format ? format->extension == ".txt" || format->read == read_mine : !path.has_extension();
    if (!may_be_any_text) return format && format->read != read_mbf;
    try {
        return text_reader_for(read_bytes(path)) == read_rawvf;
    } catch (const Error&) {
        return false;
    }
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
    const formats::FileFormat* const format = formats::format_for(extension_of(path));
    const auto reader = format ? format->read : nullptr;
    if (reader == formats::read_rawvf) return write_file(path, to_rawvf(game));
    if (reader == formats::read_evf) return write_file(path, to_evf(game));
    if (reader == formats::read_mine) return write_file(path, to_mine(play_back(game.recording).game()));
    if (reader == formats::read_mbf) return write_file(path, to_mbf(game.recording.layout));
    throw Error("the name must end in .rawvf, .evf, .mine or .mbf");
}

}  // namespace mines
