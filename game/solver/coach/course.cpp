#include "solver/coach/course.hpp"

#include "solver/coach/drill_making.hpp"

namespace mines {
namespace coach {
namespace {

constexpr std::array<Lesson, 8> lessons{{
    {Pattern::Single, "One number at a time",
     "A number counts the mines that touch it. If a 1 has just one unopened neighbour, that is its mine. "
     "Once a "
     "number's mines are all found, its other neighbours are safe."},
    {Pattern::OneOne, "The 1-1 pattern",
     "If one 1 must have its mine in cells that a second 1 also touches, the second 1's other neighbours are "
     "safe."},
    {Pattern::OneTwo, "The 1-2 pattern",
     "Where a 1 and a 2 face a wall of cells, the cell just past the 2 is a mine and the cell just past the "
     "1 is safe."},
    {Pattern::OneTwoOne, "The 1-2-1 pattern",
     "Along a wall, 1-2-1 has a mine in front of each 1, and every other cell that the 1s touch is safe."},
    {Pattern::OneTwoTwoOne, "The 1-2-2-1 pattern",
     "Along a wall, 1-2-2-1 has a mine in front of each 2, and every other cell that the 1s touch is safe."},
    {Pattern::Pair, "Any two numbers",
     "Work out how many mines one number must put in the cells that it shares with another, and see whether "
     "that is all the other needs."},
    {Pattern::Chain, "Three numbers at once",
     "When no pair is enough, pass what one number says about shared cells, at least or at most, on to the "
     "next."},
    {Pattern::MineCount, "Count the mines",
     "Near the end, if the numbers need every mine that is left, all the cells that they do not touch are "
     "safe."},
}};

// Whether a proof shows its pattern with little else in the way.
bool is_textbook(const Proof& proof) {
    if (proof.uses_mine_count) return !proof.pattern_cells.empty() && proof.steps.back().safe.size() > 1;
    const std::size_t most_clues =
        proof.pattern == Pattern::Chain ? 3 : std::max<std::size_t>(proof.pattern_cells.size(), 2);
    return proof.clues.size() <= most_clues && (!proof.is_reduced || proof.pattern >= Pattern::Pair);
}

}  // namespace
}  // namespace coach

std::span<const Lesson> course() { return coach::lessons; }

std::vector<Drill> drills_for(const Lesson& lesson, Seed seed) {
    constexpr std::size_t drills_a_lesson = 3;
    Random random(nth_seed(seed, static_cast<std::uint64_t>(lesson.pattern)));
    std::vector<Drill> drills;
    while (drills.size() < drills_a_lesson) {
        Game game(
            BoardSpec{.grid = {7, 6}, .mines = 8, .first_click = FirstClick::Opening, .seed = random.next()});
        const Pointer first = random.below(game.grid().cells());
        game.apply({Action::Open, first});
        const std::optional<Proof> hint = coach::play_until(game, lesson.pattern, first);
        if (hint && coach::is_textbook(*hint)) drills.push_back(coach::drill_for(game.position(), *hint));
    }
    return drills;
}

}  // namespace mines
