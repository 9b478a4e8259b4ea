#include "records/database/store/drill_table.hpp"

#include <fmt/format.h>

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"

namespace mines::store {
namespace {

std::string tiles_of(const Position& position) { return {position.tiles.begin(), position.tiles.end()}; }

// From the content, so that every machine gives a drill the same one.
std::int64_t id_of(const StoredDrill& drill) {
    const Position& position = drill.position;
    const std::string heading = fmt::format("{} {} {} ", position.grid.width, position.mines, drill.focus);
    return static_cast<std::int64_t>(fingerprint_of(heading + tiles_of(position)));
}

DrillRow read_drill(Statement& row) {
    const BoardSpec size = read_size(row);
    const std::string_view tiles = unsealed(row.bytes());
    Position position{size.grid, size.mines, {tiles.begin(), tiles.end()}};
    const auto is_tile = [](std::uint8_t tile) { return tile <= Position::flagged && tile != mine_value; };
    if (std::ssize(tiles) != size.grid.cells() || !std::ranges::all_of(position.tiles, is_tile))
        fail_as_damaged("a drill does not fit its board");
    return {{std::move(position), row.number(0, stored_patterns - 1), row.number(0, size.grid.cells() - 1),
             Millis(row.number()), row.number<bool>(), row.number(0),
             std::chrono::sys_seconds(std::chrono::seconds(row.number<std::int64_t>()))},
            row.number(0),
            row.number(0)};
}

}  // namespace

bool insert_drill(Connection& connection, const DrillRow& row) {
    const StoredDrill& drill = row.drill;
    const Position& position = drill.position;
    return connection.run("INSERT OR IGNORE INTO drills VALUES (?, ?,?,?,?,?,?, ?,?, ?,?,?,?)", id_of(drill),
                          drill.pattern, drill.focus, drill.time_lost.count(), drill.lost_game, drill.streak,
                          drill.due.time_since_epoch().count(), row.attempts, row.misses, position.grid.width,
                          position.grid.height, position.mines, Blob{sealed(tiles_of(position))});
}

void update_drill(Connection& connection, const StoredDrill& drill, bool right) {
    connection.run(
        "UPDATE drills SET streak = ?, due = ?, attempts = attempts + 1, misses = misses + ? WHERE id = ?",
        drill.streak, drill.due.time_since_epoch().count(), !right, id_of(drill));
}

std::vector<DrillRow> read_drills(Connection& connection, int limit) {
    Statement row = connection.prepare(
        "SELECT width, height, mines, tiles, pattern, focus, time_lost_ms, lost_game, streak, due, attempts, "
        "misses "
        "FROM drills ORDER BY due, lost_game DESC, time_lost_ms DESC, id LIMIT ?");
    row.bind(limit);
    std::vector<DrillRow> drills;
    while (row.next_row()) drills.push_back(read_drill(row));
    return drills;
}

Practice read_practice(Connection& connection) {
    Practice practice;
    for (DrillRow& row : read_drills(connection, drills_listed))
        practice.queue.push_back(std::move(row.drill));
    Statement row = connection.prepare(
        "SELECT pattern, count(*), sum(lost_game), sum(time_lost_ms), sum(attempts), sum(misses) "
        "FROM drills GROUP BY pattern ORDER BY 3 DESC, 4 DESC, pattern");
    while (row.next_row()) {
        practice.costs.push_back({row.number(0, stored_patterns - 1), row.number(), row.number(),
                                  std::chrono::milliseconds(row.number<std::int64_t>()), row.number(),
                                  row.number()});
    }
    return practice;
}

}  // namespace mines::store
