#include "records/database/store/columns.hpp"

#include "records/database/store/schema.hpp"
#include "records/formats/text.hpp"

namespace mines::store {
namespace {

constexpr int any_grade = -1;

}  // namespace

// Leaves headroom, as a slot is also an offset in a file lock.
std::int64_t random_id() { return static_cast<std::int64_t>(fresh_seed() >> 2U) + 1; }

BoardSpec read_size(Statement& row) {
    const BoardSpec spec{{row.number(), row.number()}, row.number()};
    if (why_unplayable(spec.grid.width, spec.grid.height, spec.mines)) fail_as_damaged();
    return spec;
}

BoardSpec read_board(Statement& row) {
    BoardSpec spec = read_size(row);
    spec.mode = row.number<Mode>(0, std::ssize(mode_names) - 1);
    return spec;
}

FirstClick read_first_click(Statement& row) {
    return row.number<FirstClick>(0, std::ssize(first_click_names) - 1);
}

BoardSpec read_spec(Statement& row, const BoardSpec& board) {
    BoardSpec spec = board;
    spec.first_click = read_first_click(row);
    const int grade = row.number(any_grade, std::ssize(grade_names) - 1);
    if (grade != any_grade) spec.grade = static_cast<Grade>(grade);
    spec.seed = static_cast<Seed>(row.number<std::int64_t>());
    return spec;
}

void bind_spec(Statement& statement, const BoardSpec& spec) {
    statement.bind(spec.grid.width, spec.grid.height, spec.mines, static_cast<int>(spec.mode),
                   static_cast<int>(spec.first_click), spec.grade ? static_cast<int>(*spec.grade) : any_grade,
                   static_cast<std::int64_t>(spec.seed));
}

Labels read_labels(Statement& row) { return {row.number<unsigned>(0, (1U << label_names.size()) - 1)}; }

Pattern read_pattern(Statement& row) { return row.number<Pattern>(0, std::ssize(pattern_names) - 1); }

Schedule read_schedule(Statement& row) {
    return {row.number(0), std::chrono::sys_seconds(std::chrono::seconds(row.number<std::int64_t>()))};
}

std::string_view origin_columns(Connection& connection) {
    return is_version_1(connection) ? "0 AS import_id, '' AS player" : "import_id, player";
}

Origin read_origin(Statement& row) {
    const auto import_id = row.number<ImportId>(0);
    if (import_id != 0) return {import_id, read_name(row)};
    row.skip();
    return {};
}

std::string read_name(Statement& row) { return formats::printable(row.bytes()); }

}  // namespace mines::store
