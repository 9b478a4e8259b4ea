// Recordings as bytes: a head with the rules and the layout, then runs of events. See docs/records.md.
#pragma once

#include <string>
#include <string_view>

#include "records/formats/byte_reader.hpp"
#include "rules/recording.hpp"

namespace mines::store {

// Each run stands alone, so that a game in progress rewrites only its last.
inline constexpr std::size_t events_per_run = 1024;

void append_varint(std::string& bytes, std::uint64_t number);
// Throws Error at the end of the bytes.
std::uint64_t read_varint(ByteReader& reader);

// `layout` may be null or empty.
std::string encode_head(const Layout* layout, InputRules rules, int setup_events);
std::string encode_run(std::span<const InputEvent> events);
std::string encode_recording(const Recording& recording);
// From a head and its runs, end to end. Throws DamageError unless they make a recording of such a board.
Recording decode_recording(std::string_view bytes, const BoardSpec& spec);

// Of a finished game's sealed blob: throws DamageError unless it is intact and has the board's mines. It
// leaves the events to the checksum, and so is much quicker than decoding them.
void check_recording(std::string_view blob, const BoardSpec& spec);

// FNV-1a.
std::uint64_t fingerprint_of(std::string_view bytes);
// SQLite does not notice damage inside a blob, so each ends with a checksum.
std::string sealed(std::string bytes);
std::string_view unsealed(std::string_view blob);

}  // namespace mines::store
