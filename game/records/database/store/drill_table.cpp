#include "records/database/store/drill_table.hpp"

#include <fmt/format.h>

#include "records/database/store/blobs.hpp"
#include "records/database/store/columns.hpp"

namespace mines::store {
namespace {

constexpr const char* drill_columns =
    "width, height, mines, tiles, pattern, focus, time_lost_ms, lost_game, streak, due, attempts, misses";

Pattern read_pattern(Statement& row) { return row.number<Pattern>(0, std::ssize(pattern_names) - 1); }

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
    return {{std::move(position),
             read_pattern(row),
             row.number(0, size.grid.cells() - 1),
             Millis(row.number()),
             row.number<bool>(),
             {row.number(0), std::chrono::sys_seconds(std::chrono::seconds(row.number<std::int64_t>()))}},
            row.number(0),
            row.number(0)};
}

}  // namespace

bool insert_drill(Connection& connection, const DrillRow& row) {
    const Drill& drill = row.drill;
    const Position& position = drill.position;
    return connection.run(
        "INSERT OR IGNORE INTO drills VALUES (?, ?,?,?,?,?,?, ?,?, ?,?,?,?)", id_of(drill),
        static_cast<int>(drill.pattern), drill.focus, drill.time_lost.count(), drill.lost_game,
        drill.schedule.streak, drill.schedule.due.time_since_epoch().count(), row.attempts, row.misses,
        position.grid.width, position.grid.height, position.mines, Blob{sealed(tiles_of(position))});
}

void update_drill(Connection& connection, const Drill& drill, bool right) {
    connection.run(
        "UPDATE drills SET streak = ?, due = ?, attempts = attempts + 1, misses = misses + ? WHERE id = ?",
        drill.schedule.streak, drill.schedule.due.time_since_epoch().count(), !right, id_of(drill));
}

Salvaged<std::vector<DrillRow>> salvage_drills(Connection& connection) {
    Salvaged<std::vector<DrillRow>> drills;
    drills.damaged = salvage(connection, {"drills", {"id"}, drill_columns},
                             [&](Statement& row) { drills.value.push_back(read_drill(row)); });
    return drills;
}

Salvaged<Practice> read_practice(Connection& connection) {
    Practice practice;
    Statement queue = connection.prepare(fmt::format(
        "SELECT {} FROM drills ORDER BY due, lost_game DESC, time_lost_ms DESC, id LIMIT ?", drill_columns));
    const int damaged = read_rows(queue.bind(drills_listed),
                                  [&](Statement& row) { practice.queue.push_back(read_drill(row).drill); });
    // total() cannot overflow on a damaged row, as sum() can.
    Statement costs = connection.prepare(
        "SELECT pattern, count(*), total(lost_game), total(time_lost_ms), total(attempts), total(misses) "
        "FROM drills GROUP BY pattern ORDER BY 3 DESC, 4 DESC, pattern");
    const int damaged_costs = read_rows(costs, [&](Statement& row) {
        practice.costs.push_back({read_pattern(row), row.number(), row.number(),
                                  std::chrono::milliseconds(row.number<std::int64_t>()), row.number(),
                                  row.number()});
    });
    return {std::move(practice), std::max(damaged, damaged_costs)};
}

}  // namespace mines::store
