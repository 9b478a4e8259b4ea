#include "solver/coach/course.hpp"

#include <catch_adapter.hpp>

#include "solver/coach/hint.hpp"

using namespace mines;

namespace {

// The lesson that teaches what a step does.
Pattern lesson_for(const ProofStep& step) {
    using enum ProofStep::Kind;
    if (step.follows_on) return Pattern::Chain;
    if (step.named) return step.named->is_reduced() ? Pattern::Pair : step.named->pattern;
    switch (step.kind) {
        case AllMines:
        case AllSafe: return Pattern::Single;
        case AtLeast:
        case GroupIsEnough: return Pattern::OneOne;
        case AtMost:
        case GroupIsShort: return Pattern::OneTwo;
        case Findings:
        case Counter:
        case Total:
        case RestSafe: return Pattern::MineCount;
        default: FAIL("No lesson teaches this step");
    }
    return Pattern::MineCount;
}

void check_suits(const Lesson& lesson, const Position& position, const Proof& proof) {
    INFO(name_of(lesson.pattern));
    CHECK(proof.pattern == lesson.pattern);
    CHECK_FALSE(proof.is_mine);
    for (const ProofStep& step : proof.steps) CHECK(lesson_for(step) <= lesson.pattern);
    if (lesson.pattern == Pattern::Single) CHECK(std::ranges::count(position.tiles, Position::flagged) == 0);
}

}  // namespace

TEST_CASE("the course has a lesson for each pattern, in order") {
    REQUIRE(course().size() == pattern_names.size());
    CHECK(std::ranges::is_sorted(course(), {}, &Lesson::pattern));
}

TEST_CASE("each lesson begins with a short worked example, which has no easier way on") {
    for (const Lesson& lesson : course()) {
        const WorkedExample example = example_for(lesson);
        check_suits(lesson, example.position, example.proof);
        CHECK(example.proof.steps.size() <= 3);
        CHECK(advise(example.position, example.proof.cell).hint.value_or(Proof{}).pattern == lesson.pattern);
    }
}

TEST_CASE("each drill shows its lesson, and uses nothing not yet taught") {
    for (const Lesson& lesson : course()) {
        for (Seed seed = 0; seed < 4; ++seed) {
            const std::vector<Drill> drills = drills_for(lesson, seed);
            CHECK(drills.size() == 3);
            for (const Drill& drill : drills) {
                const Answer answer = check_answer(drill, drill.focus);
                CHECK(answer.right);
                check_suits(lesson, drill.position, answer.proof);
            }
        }
    }
}
