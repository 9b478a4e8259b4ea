#include "records/database/store/drill_table.hpp"

#include <fmt/format.h>

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

std::string drill_columns(Connection& connection) {
    return fmt::format(
        "width, height, mines, tiles, pattern, focus, time_lost_ms, lost_game, streak, due, attempts, "
        "misses, {}",
        origin_columns(connection));
}

std::string tiles_of(const Position& position) { return {position.tiles.begin(), position.tiles.end()}; }

// From the content, so that every machine gives a drill the same one.
std::int64_t id_of(const Drill& drill) {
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
        fail_as_damaged();
    return {{std::move(position), read_pattern(row), row.number(0, size.grid.cells() - 1),
             Millis(row.number()), row.number<bool>(), read_schedule(row)},
            row.number(0),
            row.number(0),
            read_origin(row)};
}

}  // namespace

bool insert_drill(Connection& connection, const DrillRow& row) {
    const Drill& drill = row.drill;
    const Position& position = drill.position;
    return connection.run("INSERT OR IGNORE INTO drills VALUES (?, ?,?,?,?,?,?, ?,?, ?,?,?,?, ?,?)",
                          id_of(drill), static_cast<int>(drill.pattern), drill.focus, drill.time_lost.count(),
                          drill.lost_game, drill.schedule.streak,
                          drill.schedule.due.time_since_epoch().count(), row.attempts, row.misses,
                          position.grid.width, position.grid.height, position.mines,
                          Blob{sealed(tiles_of(position))}, row.origin.import_id, row.origin.player);
}

void update_drill(Connection& connection, const Drill& drill, bool right) {
    connection.run(
        "UPDATE drills SET streak = ?, due = ?, attempts = attempts + 1, misses = misses + ? WHERE id = ?",
        drill.schedule.streak, drill.schedule.due.time_since_epoch().count(), !right, id_of(drill));
}

Salvaged<std::vector<DrillRow>> salvage_drills(Connection& connection) {
    Salvaged<std::vector<DrillRow>> drills;
    drills.damaged = salvage(connection, {"drills", {"id"}, drill_columns(connection)},
                             [&](Statement& row) { drills.value.push_back(read_drill(row)); });
    return drills;
}

Salvaged<Practice> read_practice(Connection& connection) {
    Practice practice;
    const char* const drills =
        is_version_1(connection)
            ? "drills"
            : "drills WHERE import_id = 0 OR player IN (SELECT name FROM names WHERE is_users)";
    Statement queue = connection.prepare(
        fmt::format("SELECT {} FROM {} ORDER BY due, lost_game DESC, time_lost_ms DESC, id LIMIT ?",
                    drill_columns(connection), drills));
    const int damaged = read_rows(queue.bind(drills_listed),
                                  [&](Statement& row) { practice.queue.push_back(read_drill(row).drill); });
    // total() cannot overflow on a damaged row, as sum() can.
    Statement costs = connection.prepare(fmt::format(
        "SELECT pattern, count(*), total(lost_game), total(time_lost_ms), total(attempts), total(misses) "
        "FROM {} GROUP BY pattern ORDER BY 3 DESC, 4 DESC, pattern",
        drills));
    const int damaged_costs = read_rows(costs, [&](Statement& row) {
        practice.costs.push_back({read_pattern(row), row.number(), row.number(),
                                  std::chrono::milliseconds(row.number<std::int64_t>()), row.number(),
                                  row.number()});
    });
    return {std::move(practice), std::max(damaged, damaged_costs)};
}

}  // namespace mines::store
