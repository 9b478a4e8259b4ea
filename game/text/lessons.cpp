#include "text/lessons.hpp"

#include "text/figures.hpp"

namespace mines::text {
namespace {

struct LessonWords {
    const char* title;
    const char* teaching;
};

// By pattern.
constexpr std::array<LessonWords, pattern_names.size()> lesson_words{{
    {translatable("One number at a time"),
     translatable("A number counts the mines that touch it, corners included. If a 1 has just one unopened "
                  "neighbour, that is its mine, and a flag marks it. Once a number has all its mines, its "
                  "other neighbours are safe.")},
    {translatable("The 1-1 pattern"),
     translatable("Sometimes a 1 has only a few cells for its mine, and a second 1 touches them all. That "
                  "mine then serves both, so the second 1's other neighbours are safe.")},
    {translatable("The 1-2 pattern"),
     translatable("A 1 allows only one mine in the cells that it shares with a 2. If the 2 has just one "
                  "other cell, that is a mine. The 2 then needs a mine in the shared cells, so the 1's other "
                  "neighbours are safe.")},
    {translatable("The 1-2-1 pattern"),
     translatable("Along a straight wall of unopened cells, 1-2-1 is the 1-2 pattern from both sides. There "
                  "is a mine in front of each 1, and every other cell that the 1s touch is safe.")},
    {translatable("The 1-2-2-1 pattern"),
     translatable("Along a wall, 1-2-2-1 is two 1-2 patterns back to back. There is a mine in front of each "
                  "2, and every other cell that the 1s touch is safe.")},
    {translatable("Any two numbers"),
     translatable("First subtract the mines that a number already has: a 3 beside one flag acts as a 2. Then "
                  "ask how many it must put in the cells that it shares with another number. If that is all "
                  "the other needs, the rest of its neighbours are safe.")},
    {translatable("Three numbers at once"),
     translatable("When no pair is enough, go from number to number. Each tells the next that the cells they "
                  "share hold at least (≥) or at most (≤) so many mines.")},
    {translatable("Count the mines"),
     translatable("The counter shows how many mines have no flag yet. Near the end, if the numbers need "
                  "every one of them, all the cells that touch no number are safe.")},
}};

}  // namespace

std::string title_of(const Lesson& lesson) {
    return tr(lesson_words[static_cast<int>(lesson.pattern)].title);
}

std::string teaching_of(const Lesson& lesson) {
    return tr(lesson_words[static_cast<int>(lesson.pattern)].teaching);
}

std::string sentence_of(const Answer& answer) {
    if (answer.right) return tr("That cell is provably safe.");
    if (answer.is_mine) return tr("That cell is a mine. Here is one that is provably safe.");
    if (answer.risk)
        return tr("That would be a guess ({0} risk). Here is a cell that is provably safe.",
                  percent_text(answer.risk));
    return tr("Here is a cell that is provably safe.");
}

}  // namespace mines::text
