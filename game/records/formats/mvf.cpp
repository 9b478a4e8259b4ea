// MVF: Minesweeper Clone's replays, from 0.97 and from the 2006 and 2007 releases.
#include <cmath>
#include <numeric>

#include "records/formats/boards.hpp"
#include "records/formats/dates.hpp"
#include "records/formats/readers.hpp"
#include "records/formats/replays.hpp"
#include "rules/error.hpp"

namespace mines::formats {
namespace {

// Undoes the shuffle of a record's bits, which the file's key decides.
class RecordCipher {
public:
    RecordCipher(int key, int record_size) : plain_bits_(record_size) {
        const double a = std::sqrt(key);
        const double b = std::sqrt(key + 1000);
        const double c = std::sqrt(a + 1000);
        const double d = std::sqrt(b + 1000);
        const std::array sources{std::cos(c + 1000), std::sin(std::sqrt(b)),
                                 std::cos(c),        std::sin(std::sqrt(a) + 1000),
                                 std::cos(d),        std::sin(d)};
        std::vector<long> digits;
        for (const double source : std::span(sources).first(record_size)) {
            const long number = std::lround(std::abs(source) * 1e8);
            for (long place = 10'000'000; place > 0; place /= 10) digits.push_back(number / place % 10);
        }
        std::vector<int> stored_at(digits.size());
        std::iota(stored_at.begin(), stored_at.end(), 0);
        std::ranges::stable_sort(stored_at, {}, [&](int position) { return digits[position]; });
        for (int plain = 0; plain < std::ssize(stored_at); ++plain) {
            const int stored = stored_at[plain];
            for (std::uint64_t byte = 0; byte < 256; ++byte)
                plain_bits_[stored / 8][byte] |= (byte >> stored % 8 & 1U) << plain;
        }
    }

    std::uint64_t read(ByteReader& reader) const {
        std::uint64_t plain = 0;
        for (const auto& by_value : plain_bits_) plain |= by_value[reader.u8()];
        return plain;
    }

private:
    std::vector<std::array<std::uint64_t, 256>>
        plain_bits_;  // By a byte's place in the record, then its value.
};

struct MvfButton {
    std::uint64_t bit;
    Input down;
    Input up;
};

constexpr std::array<MvfButton, 3> mvf_buttons{{{4, Input::LeftDown, Input::LeftUp},
                                                {1, Input::RightDown, Input::RightUp},
                                                {2, Input::MiddleDown, Input::MiddleUp}}};

Moment moment_in(std::uint64_t record, bool is_097) {
    const auto field = [&](int first, int last) {
        return static_cast<std::int64_t>(record >> first) & ((std::int64_t{2} << (last - first)) - 1);
    };
    if (is_097) return {field(28, 37) * 1000 + field(21, 27) * 10, field(12, 20), field(3, 11)};
    return {field(25, 46), field(14, 24) - 32, field(3, 13) - 32};
}

Input first_input(std::uint64_t record) {
    Input input = Input::Motion;
    for (const MvfButton& button : mvf_buttons) {
        if (record & button.bit) input = button.down;
    }
    return input;
}

// Each record is a snapshot of the mouse, and the events are the differences.
EventList read_mvf_events(ByteReader& reader, bool is_097) {
    reader.now_reading(translatable("the events"));
    const RecordCipher cipher(reader.u16(), is_097 ? 5 : 6);
    const int records = reader.u24();
    EventList events(std::min<std::size_t>(records * 2, reader.rest().size()));
    if (records == 0) return events;
    std::uint64_t before = cipher.read(reader);
    events.add(first_input(before), moment_in(before, is_097));
    for (int index = 1; index < records; ++index) {
        const std::uint64_t record = cipher.read(reader);
        const Moment then = moment_in(before, is_097);
        const Moment now = moment_in(record, is_097);
        if (now.px != then.px || now.py != then.py) events.add(Input::Motion, now);
        for (const MvfButton& button : mvf_buttons) {
            if (record & ~before & button.bit) events.add(button.down, now);
        }
        for (const MvfButton& button : mvf_buttons) {
            if (before & ~record & button.bit) events.add(button.up, now);
        }
        before = record;
    }
    return events;
}

Date read_mvf_date(ByteReader& reader) {
    WallTime time{.month = reader.u8(), .day = reader.u8()};
    time.year = reader.u16();
    for (int* const part : {&time.hour, &time.minute, &time.second}) *part = reader.u8();
    return date_from_local(time);
}

constexpr int mvf_known_board = 3;

std::string_view mvf_mode(int number) {
    switch (number) {
        case 1:
        case mvf_known_board: return name_of(Mode::Classic);
        case 2: return density_mode;
        case 4: return cheat_mode;
        default: return {};
    }
}

}  // namespace

GameFile read_mvf(std::string_view bytes) {
    if (!bytes.starts_with("\x11Minesweeper Clone"))
        throw Error("not a replay from Minesweeper Clone 0.97 or later; older ones are not supported");
    ByteReader reader(bytes, translatable("the header"));
    const char release = reader.bytes(28).back();  // The last digit of the copyright year.
    if (release < '5' || release > '7')
        throw Error("only Minesweeper Clone 0.97, 2006 and 2007 are supported");
    const bool is_097 = release == '5';
    reader.skip((is_097 ? 74 : 71) - 28);
    const Date date = read_mvf_date(reader);
    reader.skip(1);  // The level.
    const int mode = reader.u8();
    reader.skip(is_097 ? 13 : 3);  // The program's own score.
    const InputRules rules{.question_marks = reader.u8() != 0};
    Layout layout = read_sized_mine_list(reader, {.origin = 1});
    reader.now_reading(translatable("the player's name"));
    const std::string_view player = reader.bytes(reader.u8());
    return ReplayFile{
        .recording = read_mvf_events(reader, is_097).finish(std::move(layout), rules),
        .player = code_page_name(player),
        .program = is_097 ? "Minesweeper Clone 0.97" : std::string("Minesweeper Clone 200") + release,
        .mode = std::string(mvf_mode(mode)),
        .is_known_board = mode == mvf_known_board,
        .played_at = date};
}

}  // namespace mines::formats
