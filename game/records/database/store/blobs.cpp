#include "records/database/store/blobs.hpp"

#include <array>
#include <bit>
#include <utility>

#include "records/database/store/sqlite.hpp"
#include "records/formats/bitmap.hpp"

namespace mines::store {
namespace {

constexpr unsigned question_marks_bit = 1;
constexpr unsigned super_click_bit = 2;
constexpr unsigned layout_bit = 4;
constexpr unsigned input_bits = 4;
constexpr Input last_input = Input::Cancel;
constexpr std::size_t checksum_size = 4;

// Returns the end of what it wrote.
char* put_varint(char* place, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) *place++ = static_cast<char>(number | 0x80U);
    *place++ = static_cast<char>(number);
    return place;
}

int narrowed(std::int64_t number) {
    if (!std::in_range<int>(number)) fail_as_damaged();
    return static_cast<int>(number);
}

int read_count(ByteReader& reader) { return narrowed(static_cast<std::int64_t>(read_varint(reader))); }

// 0, -1, 1, -2 and so on become 0, 1, 2, 3, so that a small step either way takes one byte.
std::uint64_t step_between(std::int64_t from, std::int64_t to) {
    return to >= from ? (to - from) * 2 : (from - to) * 2 - 1;
}

int after_step(int from, std::uint64_t step) {
    const auto half = static_cast<std::int64_t>(step / 2);
    return narrowed(step % 2 == 0 ? from + half : from - half - 1);
}

InputEvent read_event(ByteReader& reader, const InputEvent& previous) {
    const std::uint64_t first = read_varint(reader);
    const auto input = static_cast<Input>(first % (1U << input_bits));
    if (input > last_input) fail_as_damaged();
    return {Millis(after_step(previous.at.count(), first >> input_bits)), input,
            after_step(previous.px, read_varint(reader)), after_step(previous.py, read_varint(reader))};
}

Recording read_recording(ByteReader reader, const BoardSpec& spec) {
    Recording recording;
    const auto flags = static_cast<unsigned>(reader.u8());
    recording.rules = {read_count(reader), (flags & question_marks_bit) != 0, (flags & super_click_bit) != 0};
    recording.setup_events = read_count(reader);
    if (recording.rules.cell_size == 0) fail_as_damaged();
    if (flags & layout_bit) {
        recording.layout = read_bitmap(reader, spec.grid);
        if (recording.layout.mine_count() != spec.mines) fail_as_damaged();
    }
    std::vector<InputEvent>& events = recording.events;
    while (!reader.at_end())
        events.push_back(
            read_event(reader, events.size() % events_per_run == 0 ? InputEvent{} : events.back()));
    if (recording.setup_events > std::ssize(events)) fail_as_damaged();
    // Viewers search by time. The moves are sound whatever the clock did, so it is no reason to refuse them.
    Millis latest{};
    for (InputEvent& event : events) latest = event.at = std::max(event.at, latest);
    return recording;
}

std::string checksum_of(std::string_view bytes) {
    const std::uint64_t fingerprint = fingerprint_of(bytes);
    std::string checksum;
    for (std::size_t byte = 0; byte < checksum_size; ++byte)
        checksum += static_cast<char>(fingerprint >> (8 * (checksum_size - 1 - byte)));
    return checksum;
}

}  // namespace

void append_varint(std::string& bytes, std::uint64_t number) {
    std::array<char, 10> digits{};
    bytes.append(digits.data(), put_varint(digits.data(), number));
}

// Five bytes hold any step, and six a step with an input.
std::uint64_t read_varint(ByteReader& reader) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 6 * 7; shift += 7) {
        const auto byte = static_cast<std::uint64_t>(reader.u8());
        number |= (byte & 0x7fU) << shift;
        if (byte < 0x80) return number;
    }
    fail_as_damaged();
}

std::string encode_head(const Layout* layout, InputRules rules, int setup_events) {
    const bool laid = layout != nullptr && !layout->empty();
    std::string bytes(1, static_cast<char>(rules.question_marks * question_marks_bit +
                                           rules.super_click * super_click_bit + laid * layout_bit));
    append_varint(bytes, rules.cell_size);
    append_varint(bytes, setup_events);
    if (laid) bytes += to_bitmap(*layout);
    return bytes;
}

std::string encode_run(std::span<const InputEvent> events) {
    constexpr std::size_t longest_event = 6 + 5 + 5;
    std::string room(events.size() * longest_event, '\0');
    char* end = room.data();
    InputEvent previous;
    for (const InputEvent& event : events) {
        const std::uint64_t wait = step_between(previous.at.count(), event.at.count());
        end = put_varint(end, wait << input_bits | static_cast<unsigned>(event.input));
        end = put_varint(end, step_between(previous.px, event.px));
        end = put_varint(end, step_between(previous.py, event.py));
        previous = event;
    }
    return {room.data(), end};
}

std::string encode_recording(const Recording& recording) {
    std::string bytes = encode_head(&recording.layout, recording.rules, recording.setup_events);
    for (std::span<const InputEvent> rest = recording.events; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), events_per_run);
        bytes += encode_run(rest.first(count));
        rest = rest.subspan(count);
    }
    return bytes;
}

Recording decode_recording(std::string_view bytes, const BoardSpec& spec) {
    try {
        return read_recording({bytes, "a recording"}, spec);
    } catch (const Error&) {
        fail_as_damaged();
    }
}

void check_recording(std::string_view blob, const BoardSpec& spec) {
    try {
        ByteReader reader(unsealed(blob), "a recording");
        if ((static_cast<unsigned>(reader.u8()) & layout_bit) == 0) fail_as_damaged();
        read_count(reader);  // The cell size,
        read_count(reader);  // and the set-up events.
        int mines = 0;
        for (const char byte : reader.bytes((spec.grid.cells() + 7) / 8))
            mines += std::popcount(static_cast<std::uint8_t>(byte));
        if (mines != spec.mines) fail_as_damaged();
    } catch (const Error&) {
        fail_as_damaged();
    }
}

std::uint64_t fingerprint_of(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
    return hash;
}

std::string sealed(std::string bytes) {
    bytes += checksum_of(bytes);
    return bytes;
}

std::string_view unsealed(std::string_view blob) {
    const std::string_view bytes = blob.substr(0, blob.size() - std::min(blob.size(), checksum_size));
    if (blob.substr(bytes.size()) != checksum_of(bytes)) fail_as_damaged();
    return bytes;
}

}  // namespace mines::store
