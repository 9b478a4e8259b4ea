// EVF: Metasweeper's replays, versions 0 to 4.
#include "records/formats/bitmap.hpp"
#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/evf.hpp"
#include "records/formats/held_buttons.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/replays.hpp"
#include "records/formats/text.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

constexpr int last_evf_mouse_code = 12;

Input evf_input(int code, HeldButtons held) {
    if (code <= std::ssize(numbered_inputs)) return numbered_inputs[code - 1];
    switch (code) {
        case 8: return Input::FlagKey;
        case 9: return Input::BothDown;
        case 10: return held.left ? Input::LeftUp : Input::LeftDown;
        case 11: return held.right ? Input::RightUp : Input::RightDown;
        case 12: return held.middle ? Input::MiddleUp : Input::MiddleDown;
        default: refuse_event_code(code);
    }
}

void add_mouse_event(EventList& events, HeldButtons& held, int code, const Moment& moment) {
    const Input input = evf_input(code, held);
    held.note(input);
    events.add(input, moment);
}

void skip_strings(ByteReader& reader, int count) {
    for (; count > 0; --count) reader.until('\0');
}

void read_names_before_v4(ByteReader& reader, int version, ReplayFile& replay) {
    replay.program = printable(reader.until('\0'));
    replay.player = printable(reader.until('\0'));
    skip_strings(reader, 3);
    replay.played_at =
        date_from_unix(std::chrono::microseconds(whole_number(reader.until('\0')).value_or(0)));
    skip_strings(reader, version >= 2 ? 2 : 1);
}

void read_v4_names(ByteReader& reader, bool converted, ReplayFile& replay) {
    reader.skip(2 + 8);  // The country and the start.
    replay.played_at = date_from_unix(std::chrono::microseconds(reader.i64()));
    replay.program = printable(reader.until('\0'));
    if (converted) skip_strings(reader, 2);
    replay.player = printable(reader.until('\0'));
    skip_strings(reader, 2);
    reader.skip(reader.u16());  // The device.
}

// A clear bit means "aided" only in a game played here: others leave it clear when they do not know.
Aids evf_aids(int summary, std::string_view program) {
    if ((summary & evf_unaided) != 0) return Aids::None;
    const bool is_ours =
        (summary & evf_converted) == 0 && program.starts_with(evf_own_name) &&
        program.find_first_not_of("0123456789.", evf_own_name.size()) == std::string_view::npos;
    return is_ours ? Aids::Used : Aids::Unknown;
}

EventList read_events_before_v4(ByteReader& reader) {
    constexpr int end_with_checksum = 0;
    constexpr int end_without_checksum = 255;
    EventList events(reader.rest().size() / 8);
    HeldButtons held;
    int code = reader.u8();
    for (; code != end_with_checksum && code != end_without_checksum; code = reader.u8())
        add_mouse_event(events, held, code, {reader.u24(), reader.u16(), reader.u16()});
    reader.now_reading(translatable("the checksum"));
    if (code == end_with_checksum) reader.skip(32);
    return events;
}

// Skips what follows the time of an event that playing back does not need.
void skip_v4_report(ByteReader& reader, int code) {
    if (code >= 100 && code <= 121) {  // A cell's new look.
        reader.skip(2);
    } else if (code == 200) {  // A metric, as a number.
        reader.skip(2 + 8);
    } else if (code == 201) {  // A metric, as text.
        reader.skip(2);
        reader.until('\0');
    } else if ((code < 81 || code > 83) && code != 99) {  // The game's state.
        refuse_event_code(code);
    }
}

EventList read_v4_events(ByteReader& reader) {
    skip_strings(reader, reader.u16());  // The metrics' names.
    EventList events(reader.rest().size() / 6);
    HeldButtons held;
    Moment now;
    for (int code = reader.u8(); code != 0; code = reader.u8()) {
        now.ms += code == evf_long_gap ? reader.u16() : reader.u8();
        if (code <= last_evf_mouse_code) {
            now.px += reader.i16();
            now.py += reader.i16();
            add_mouse_event(events, held, code, now);
        } else if (code != evf_long_gap) {
            skip_v4_report(reader, code);
        }
    }
    reader.now_reading(translatable("the checksum"));
    reader.skip(reader.u16());
    return events;
}

}  // namespace

GameFile read_evf(std::string_view bytes) {
    ByteReader reader(bytes, translatable("the header"));
    const int version = reader.u8();
    if (version > 4) throw Error("EVF version {0} is not supported, only 0 to 4", version);
    const bool is_v4 = version == 4;
    const int summary = reader.u8();
    // The settings. Programs disagree on which way the question-mark bit reads, so marks stay off.
    if (version >= 3) reader.skip(1);
    const int height = reader.u8();
    const int width = reader.u8();
    const int mines = reader.u16();
    const Grid grid = playable_grid(width, height, mines);
    const InputRules rules{.cell_size = checked_cell_size(reader.u8())};
    ReplayFile replay;
    set_numbered_mode(replay, reader.u16());
    reader.skip(is_v4 ? 2 + 4 : 2 + 3);  // The 3BV and the time.
    if (is_v4) {
        read_v4_names(reader, (summary & evf_converted) != 0, replay);
    } else {
        read_names_before_v4(reader, version, replay);
    }

    replay.aids = evf_aids(summary, replay.program);

    reader.now_reading(translatable("the board"));
    Layout layout = read_bitmap(reader, grid);
    check_mine_count(layout, mines);

    reader.now_reading(translatable("the events"));
    EventList events = is_v4 ? read_v4_events(reader) : read_events_before_v4(reader);
    replay.recording = std::move(events).finish(std::move(layout), rules);
    return replay;
}

}  // namespace mines::formats
