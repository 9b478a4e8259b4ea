#include "records/database/store/unfinished_table.hpp"

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"

namespace mines::store {
namespace {

constexpr std::int64_t largest_counter = std::int64_t{1} << 62U;

void delete_parts_from(Connection& connection, Slot slot, int first) {
    connection.run("DELETE FROM unfinished_parts WHERE slot = ? AND part >= ?", slot, first);
}

}  // namespace

void write_unfinished(Connection& connection, Slot slot, const Snapshot& snapshot, Timestamp now) {
    const std::int64_t stored = connection.number("SELECT revision FROM unfinished WHERE slot = ?", slot);
    for (int part = 0; part < snapshot.parts(); ++part) {
        if (snapshot.revision_of(part) <= stored) continue;
        connection.run("REPLACE INTO unfinished_parts VALUES (?, ?, ?)", slot, part,
                       Blob{sealed(snapshot.bytes_of(part))});
    }
    delete_parts_from(connection, slot, snapshot.parts());
    Statement replace = connection.prepare("REPLACE INTO unfinished VALUES (?,?,?,?,?,?,?, ?,?,?,?,?)");
    bind_spec(replace, snapshot.spec());
    replace.bind(slot, now.time_since_epoch().count(), snapshot.revision(), snapshot.labels().bits,
                 snapshot.elapsed().count());
    replace.next_row();
}

void delete_unfinished(Connection& connection, Slot slot) {
    delete_parts_from(connection, slot, 0);
    connection.run("DELETE FROM unfinished WHERE slot = ?", slot);
}

Salvaged<std::vector<Slot>> read_slots(Connection& connection) {
    Salvaged<std::vector<Slot>> slots;
    Statement rows = connection.prepare("SELECT slot FROM unfinished ORDER BY saved_at DESC");
    slots.damaged =
        read_rows(rows, [&](Statement& row) { slots.value.push_back(row.number<Slot>(0, largest_counter)); });
    return slots;
}

std::optional<Unfinished> read_unfinished(Connection& connection, Slot slot) {
    Statement row = connection.prepare(
        "SELECT width, height, mines, mode, first_click, grade, seed, elapsed_ms, labels, revision, "
        "saved_at FROM unfinished WHERE slot = ?");
    if (!row.bind(slot).next_row()) return std::nullopt;
    ResumedGame game{read_spec(row, read_board(row)), {}, Millis(row.number()), read_labels(row)};
    const auto revision = row.number<std::int64_t>(1, largest_counter);
    const Timestamp saved_at(Timestamp::duration(row.number<std::int64_t>()));

    std::string recording;
    std::vector<std::string> runs;
    Statement parts =
        connection.prepare("SELECT part, bytes FROM unfinished_parts WHERE slot = ? ORDER BY part");
    parts.bind(slot);
    for (int part = 0; parts.next_row(); ++part) {
        if (parts.number() != part) fail_as_damaged();
        const std::string_view bytes = unsealed(parts.bytes());
        recording += bytes;
        if (part > 0) runs.emplace_back(bytes);
    }
    game.recording = decode_recording(recording, game.spec);
    Snapshot snapshot(game.spec, revision, std::move(runs));
    return Unfinished{std::move(game), std::move(snapshot), saved_at};
}

// At the same revision, since the slot's window may go on to save only what is newer.
void copy_unfinished(Connection& from, Connection& to, Slot slot) {
    const std::optional<Unfinished> found = read_unfinished(from, slot);
    if (!found) fail_as_damaged();
    const auto& [spec, recording, elapsed, labels] = found->game;
    Snapshot whole(spec, found->snapshot.revision() - 1, {});
    whole.follow({spec, std::make_shared<Layout>(recording.layout), recording.rules, recording.events,
                  recording.setup_events, elapsed, labels});
    write_unfinished(to, slot, whole, found->saved_at);
}

}  // namespace mines::store
