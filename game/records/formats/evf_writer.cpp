// EVF 4. It is never marked official, and has no checksum, country or device.
#include "records/formats/bitmap.hpp"
#include "records/formats/boards.hpp"
#include "records/formats/byte_writer.hpp"
#include "records/formats/evf.hpp"
#include "records/formats/limits.hpp"
#include "records/formats/plain_mouse.hpp"
#include "records/formats/replays.hpp"
#include "records/formats/text.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/score.hpp"

namespace mines::formats {
namespace {

constexpr std::string_view evf_own_program = "Minesweeper " MINESWEEPER_VERSION;

void put_evf_header(ByteWriter& file, const ReplayFile& replay, const Score& score) {
    const Layout& layout = replay.recording.layout;
    const std::string program = printable(replay.program);
    const bool converted = replay.aids == Aids::Unknown || (!program.empty() && program != evf_own_program);
    file.u8(4).u8((score.status == Status::Won ? evf_won : 0) |
                  (replay.aids == Aids::None ? evf_unaided : 0) | (score.no_flag ? evf_no_flag : 0) |
                  (converted ? evf_converted : 0));
    file.u8(0);  // The settings.
    file.u8(layout.grid().height).u8(layout.grid().width).u16(layout.mine_count()).u8(standard_cell_size);
    file.u16(mode_number_of(replay)).u16(score.board.bbbv).u32(score.time.count());

    file.bytes("XX");
    for (const Millis before_end : {score.time, Millis{}}) {
        const std::chrono::microseconds since_1970 = replay.played_at
                                                         ? replay.played_at->time_since_epoch() - before_end
                                                         : engine::Timestamp::duration{};
        file.i64(since_1970.count());
    }
    if (converted) file.text(program);
    file.text(evf_own_program);
    if (converted) file.text("utf-8");
    file.text(printable(replay.player)).text("").text("");  // No competition or other identifier,
    file.u16(0);                                            // and no device.
}

void put_evf_events(ByteWriter& file, std::span<const InputEvent> events) {
    // The format's clock starts at the first press.
    const auto first =
        std::ranges::find_if(events, [](InputEvent event) { return event.input != Input::Motion; });
    events = events.subspan(first - events.begin());
    if (events.size() > max_events) throw Error("a replay can have at most {0} events", max_events);
    InputEvent last{.at = events.empty() ? Millis{} : events.front().at};
    for (InputEvent event : events) {
        event.at = std::max(event.at, last.at);
        std::int64_t gap = std::int64_t{event.at.count()} - last.at.count();
        while (gap > UINT8_MAX) {
            const std::int64_t carried = std::min<std::int64_t>(gap, UINT16_MAX);
            file.u8(evf_long_gap).u16(carried);
            gap -= carried;
        }
        file.u8(std::ranges::find(numbered_inputs, event.input) - numbered_inputs.begin() + 1);
        file.u8(gap).i16(event.px - last.px).i16(event.py - last.py);
        last = event;
    }
    file.u8(0);
}

}  // namespace
}  // namespace mines::formats

namespace mines {

std::string to_evf(const ReplayFile& replay) {
    using namespace formats;
    check_laid(replay.recording.layout);
    check_sides_fit_bytes(replay.recording.layout.grid(), ".evf", ".rawvf");
    const Recording plain = with_plain_mouse(replay.recording, QuestionMarks::Dropped);
    ByteWriter file;
    put_evf_header(file, replay, score_of(play_back(plain)));
    file.bytes(to_bitmap(plain.layout));
    file.u16(0);  // No metrics.
    put_evf_events(file, plain.events);
    file.u16(0);  // No checksum.
    return std::move(file).finish();
}

}  // namespace mines
