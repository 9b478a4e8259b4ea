// AVF: Minesweeper Arbiter's replays. Its parts have filler between them, so each is found by its look.
#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/replays.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

Layout read_avf_board(ByteReader& reader) {
    constexpr CellBytes spelling{.row_first = true, .origin = 1};
    reader.skip(5);
    switch (const int level = reader.u8()) {
        case 3: return read_mine_list(reader, {8, 8}, 10, spelling);
        case 4: return read_mine_list(reader, {16, 16}, 40, spelling);
        case 5: return read_mine_list(reader, {30, 16}, 99, spelling);
        case 6: break;
        default: throw Error("not an Arbiter replay: {0} is not one of its levels", level);
    }
    const int width = reader.u8() + 1;
    const int height = reader.u8() + 1;
    const int mines = reader.u16();
    return read_mine_list(reader, playable_grid(width, height, mines), mines, spelling);
}

// Stops before the next three bytes that `match` accepts.
template <class Match>
void skip_filler(ByteReader& reader, Match match) {
    while (!match(ByteReader(reader).bytes(3))) reader.skip(1);
}

Input avf_input(int code) {
    switch (code) {
        case 1: return Input::Motion;
        case 3: return Input::LeftDown;
        case 5:
        case 21: return Input::LeftUp;
        case 9: return Input::RightDown;
        case 11: return Input::ShiftLeftDown;
        case 17:
        case 145: return Input::RightUp;
        case 33: return Input::MiddleDown;
        case 65:
        case 193: return Input::MiddleUp;
        default: refuse_event_code(code);
    }
}

EventList read_avf_events(ByteReader& reader) {
    constexpr std::size_t record_size = 8;
    reader.now_reading(translatable("the events"));
    skip_filler(reader, [](std::string_view next) { return (next[1] == 0 || next[1] == 1) && next[2] == 1; });
    EventList events(reader.rest().size() / record_size);
    for (;;) {
        const std::string_view record = reader.bytes(record_size);
        const auto byte = [&](int index) -> int { return static_cast<std::uint8_t>(record[index]); };
        const int seconds = byte(6) * 256 + byte(2);
        if (seconds == 0) return events;
        events.add(avf_input(byte(0)),
                   {(seconds - 1) * 1000 + byte(4) * 10, byte(1) * 256 + byte(3), byte(5) * 256 + byte(7)});
    }
}

// "[LEVEL|START|...", with the size before the start on a custom board.
Date avf_start(std::string_view stamp) {
    stamp.remove_prefix(3);
    if (stamp.starts_with('W')) stamp.remove_prefix(stamp.find('|') + 1);
    return date_from_arbiter(stamp.substr(0, stamp.find('|')));
}

// Removes and returns the last line.
std::string_view take_last_line(std::string_view& text) {
    const std::size_t start = text.rfind('\r') + 1;  // 0 if there is no other line.
    const std::string_view line = text.substr(start);
    text = text.substr(0, start > 0 ? start - 1 : 0);
    return line;
}

}  // namespace

GameFile read_avf(std::string_view bytes) {
    ByteReader reader(bytes, translatable("the header"));
    Layout layout = read_avf_board(reader);

    reader.now_reading(translatable("the stamp"));
    skip_filler(reader, [](std::string_view next) {
        return next[0] == '[' && next[1] >= '0' && next[1] <= '3' && next[2] == '|';
    });
    constexpr char marks_enabled = 17;
    const InputRules rules{.question_marks = bytes[bytes.size() - reader.rest().size() - 2] == marks_enabled};
    const Date start = avf_start(reader.until(']'));

    EventList events = read_avf_events(reader);

    reader.now_reading(translatable("the checksum"));
    skip_filler(reader, [](std::string_view next) { return next == "cs="; });
    reader.skip(3 + 16);
    std::string_view credits = reader.rest();
    const std::string_view program = take_last_line(credits);
    ReplayFile replay{.recording = std::move(events).finish(std::move(layout), rules),
                      .player = code_page_name(take_last_line(credits)),
                      .program = program_name(program),
                      .mode = std::string(name_of(Mode::Classic))};
    replay.played_at = end_of(replay.recording, start);
    return replay;
}

}  // namespace mines::formats
