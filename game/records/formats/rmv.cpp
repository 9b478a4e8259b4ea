// RMV: Viennasweeper's replays, versions 1 and 2.
#include <utility>

#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/replays.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

struct RmvSections {
    int version = 0;
    bool unregistered_program = false;
    std::string_view program, player, board, preflags, properties, extensions, events;
};

RmvSections split_rmv(std::string_view bytes) {
    ByteReader header(bytes, translatable("the header"));
    if (header.bytes(4) != "*rmv") throw Error("not a Viennasweeper replay: it does not start with *rmv");
    RmvSections file{.version = header.u16()};
    if (file.version != 1 && file.version != 2)
        throw Error("RMV version {0} is not supported, only 1 and 2", file.version);
    const bool is_v2 = file.version == 2;
    if (is_v2) {
        file.unregistered_program = header.u8() == 0;
        header.skip(1);
    }
    header.skip(4);  // The file's length, which version 2 gets wrong.

    ByteReader body(bytes, translatable("the header"));
    body.skip(is_v2 ? 30 : 28);
    const auto section = [&](std::size_t length, const char* part) {
        body.now_reading(part);
        return body.bytes(length);
    };
    if (!is_v2) section(header.u16(), translatable("the result"));
    file.program = section(header.u16(), translatable("the program's name"));
    file.player = section(header.u16(), translatable("the player's name"));
    file.board = section(header.u16(), translatable("the board"));
    file.preflags = section(header.u16(), translatable("the early flags"));
    file.properties = section(header.u16(), translatable("the properties"));
    if (is_v2) file.extensions = section(header.u16(), translatable("the extensions"));
    file.events = section(header.u32(), translatable("the events"));
    section(header.u16(), translatable("the checksum"));
    return file;
}

std::string rmv_player(const RmvSections& file) {
    ByteReader reader(file.player, translatable("the player's name"));
    return reader.at_end() || reader.u16() == 0 ? "" : printable(reader.bytes(reader.u8()));
}

std::string rmv_program(const RmvSections& file) {
    if (file.unregistered_program && !file.extensions.empty()) {
        ByteReader reader(file.extensions, translatable("the extensions"));
        for (int left = reader.u16(); left > 0; --left) {
            const std::string_view name = reader.bytes(reader.u8());
            const std::string_view value = reader.bytes(reader.u8());
            if (name == "clone_name") return printable(value);
        }
    }
    return program_name(file.program);
}

void read_preflags(std::string_view section, Grid grid, int cell_size, EventList& events) {
    if (section.empty()) return;
    ByteReader reader(section, translatable("the early flags"));
    for (int left = reader.u16(); left > 0; --left) {
        const InputEvent flag = event_at(grid, read_cell(reader, grid), Input::FlagKey, {}, cell_size);
        events.add(flag.input, {0, flag.px, flag.py});
    }
}

int signed_nibble(int nibble) { return nibble < 8 ? nibble : nibble - 16; }

void read_rmv_events(const RmvSections& file, EventList& events) {
    const bool is_v2 = file.version == 2;
    const Offset board_in_window = is_v2 ? Offset{0, 0} : Offset{12, 56};
    ByteReader reader(file.events, translatable("the events"));
    Moment now;
    bool first = true;
    for (;;) {
        const int code = reader.u8();
        if (code >= 1 && code <= std::ssize(numbered_inputs)) {
            now.ms = reader.u24();
            reader.skip(1);
            now.px = reader.i16() - board_in_window.dx;
            now.py = reader.i16() - board_in_window.dy;
            // Recording begins with the release that opens the first cell.
            if (std::exchange(first, false)) events.add(Input::LeftDown, now);
            events.add(numbered_inputs[code - 1], now);
        } else if (code == 28 && is_v2) {  // A short move.
            now.ms += reader.u8();
            const int step = reader.u8();
            now.px += signed_nibble(step / 16);
            now.py += signed_nibble(step % 16);
            events.add(Input::Motion, now);
        } else if (code >= 15 && code <= 17) {  // Lost, won or abandoned.
            return;
        } else if (code >= 9 && code <= 27) {  // A cell's new look.
            reader.skip(2);
        } else if (code == 0 && !is_v2) {
            reader.skip(4);
        } else {
            refuse_event_code(code);
        }
    }
}

}  // namespace

GameFile read_rmv(std::string_view bytes) {
    const RmvSections file = split_rmv(bytes);

    ByteReader board(file.board, translatable("the board"));
    const Date start = date_from_unix(std::chrono::seconds(board.u32()));
    Layout layout = read_sized_mine_list(board);

    ByteReader properties(file.properties, translatable("the properties"));
    InputRules rules{.question_marks = properties.u8() != 0};
    properties.skip(1);
    ReplayFile replay{.player = rmv_player(file), .program = rmv_program(file)};
    set_numbered_mode(replay, properties.u8());
    if (file.version == 2) {
        properties.skip(3);  // The level and the 3BV.
        rules.cell_size = checked_cell_size(properties.u8());
    }

    constexpr std::size_t shortest_event = 3;
    EventList events(file.events.size() / shortest_event);
    read_preflags(file.preflags, layout.grid(), rules.cell_size, events);
    read_rmv_events(file, events);
    replay.recording = std::move(events).finish(std::move(layout), rules);
    replay.played_at = end_of(replay.recording, start);
    return replay;
}

}  // namespace mines::formats
