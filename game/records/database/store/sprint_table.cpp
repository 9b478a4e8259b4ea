#include "records/database/store/sprint_table.hpp"

#include "records/database/store/columns.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {
namespace {

std::int64_t sprint_saved_at(Connection& connection, Pattern pattern) {
    return connection.number("SELECT saved_at FROM sprints WHERE pattern = ?", static_cast<int>(pattern));
}

void replace_sprint(Connection& connection, const SprintRecord& record, std::int64_t saved_at) {
    connection.run("REPLACE INTO sprints VALUES (?, ?, ?, ?, ?)", static_cast<int>(record.pattern),
                   record.reaction.count(), record.schedule.streak,
                   record.schedule.due.time_since_epoch().count(), saved_at);
}

}  // namespace

void write_sprint(Connection& connection, const SprintRecord& record, Timestamp now) {
    replace_sprint(
        connection, record,
        connection.number("SELECT max(?, ifnull(max(saved_at), 0) + 1) FROM sprints WHERE pattern = ?",
                          now.time_since_epoch().count(), static_cast<int>(record.pattern)));
}

void merge_sprint(Connection& connection, const SprintRow& row) {
    if (sprint_saved_at(connection, row.record.pattern) < row.saved_at)
        replace_sprint(connection, row.record, row.saved_at);
}

Salvaged<std::vector<SprintRow>> salvage_sprints(Connection& connection) {
    Salvaged<std::vector<SprintRow>> sprints;
    if (is_version_1(connection)) return sprints;
    sprints.damaged =
        salvage(connection, {"sprints", {"pattern"}, "pattern, reaction_ms, streak, due, saved_at"},
                [&](Statement& row) {
                    sprints.value.push_back({{read_pattern(row), Millis(row.number(0)), read_schedule(row)},
                                             row.number<std::int64_t>()});
                });
    return sprints;
}

}  // namespace mines::store
