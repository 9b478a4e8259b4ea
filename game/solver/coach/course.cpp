#include "solver/coach/course.hpp"

#include "solver/coach/drill_making.hpp"
#include "solver/coach/hint.hpp"

namespace mines {
namespace coach {
namespace {

constexpr std::array<Lesson, pattern_names.size()> lessons{{{Pattern::Single},
                                                            {Pattern::OneOne},
                                                            {Pattern::OneTwo},
                                                            {Pattern::OneTwoOne},
                                                            {Pattern::OneTwoTwoOne},
                                                            {Pattern::Pair},
                                                            {Pattern::Chain},
                                                            {Pattern::MineCount}}};

// By pattern. o open, . hidden, * mine, F flagged mine, ? the safe cell to prove.
constexpr std::array<std::array<std::string_view, 3>, lessons.size()> example_rows{{
    {"ooo?.", "oo*..", "ooo.*"},
    {".*..*", "*.?*.", "ooooo"},
    {"..*...", "*?*.**", ".oooo."},
    {"...*...", "*.*?*.*", ".ooooo."},
    {".*....*.", "*?.**..*", ".oooooo."},
    {"*....*", ".?*.*.", "..oo*."},
    {".*..*", ".*.?.", "oo*o."},
    {"oF?..", "FF.*.", "....o"},
}};

}  // namespace
}  // namespace coach

std::span<const Lesson> course() { return coach::lessons; }

WorkedExample example_for(const Lesson& lesson) {
    const auto& rows = coach::example_rows[static_cast<int>(lesson.pattern)];
    std::string cells;
    for (const std::string_view row : rows) cells += row;
    Position position{{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
    const auto is_mine = [&](Pointer cell) { return cells[cell] == '*' || cells[cell] == 'F'; };
    for (Pointer cell = 0; cell < position.grid.cells(); ++cell) {
        const auto number =
            static_cast<std::uint8_t>(std::ranges::count_if(position.grid.neighbours(cell), is_mine));
        const std::uint8_t covered = cells[cell] == 'F' ? Position::flagged : Position::hidden;
        position.tiles.push_back(cells[cell] == 'o' ? number : covered);
        position.mines += is_mine(cell);
    }
    return {position, prove(position, static_cast<Pointer>(cells.find('?'))).value_or(Proof{})};
}

std::vector<Drill> drills_for(const Lesson& lesson, Seed seed) {
    constexpr std::size_t drills_a_lesson = 3;
    Random random(nth_seed(seed, static_cast<std::uint64_t>(lesson.pattern)));
    std::vector<Drill> drills;
    while (drills.size() < drills_a_lesson) drills.push_back(coach::textbook_drill(lesson.pattern, random));
    return drills;
}

}  // namespace mines
