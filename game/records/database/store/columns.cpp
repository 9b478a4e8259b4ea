#include "records/database/store/columns.hpp"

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

}  // namespace mines::store
