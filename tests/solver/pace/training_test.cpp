#include <catch_adapter.hpp>

#include "solver/pace/sprints.hpp"
#include "support/pictures.hpp"
#include "support/played_games.hpp"
#include "text/pace.hpp"

using namespace mines;
using namespace std::chrono_literals;

namespace {

// Three lone numbers, opened at 0, 2 and 5 seconds, unless the last click is elsewhere.
Ghost ghost_ending_on(Pointer last) {
    testing::Recorder player(Recording{testing::game_from({"*.*", ".*."}).layout()});
    return Ghost(player.open(1, 7s).open(3, 2s).open(last, 3s).recording());
}

constexpr std::chrono::sys_seconds today{std::chrono::days{20'000}};

SprintRecord after_answers(SprintRecord record, Millis time, int wrong = 0) {
    std::vector<Reaction> reactions(10, {time, true});
    reactions.back().time = 60s;  // One distraction does not count.
    std::fill_n(reactions.begin(), wrong, Reaction{1ms, false});
    return after_sprint(record, reactions, today);
}

}  // namespace

TEST_CASE("the lead over a ghost is the time between reaching the same 3BV") {
    const Ghost ghost = ghost_ending_on(5);
    CHECK(ghost.lead(0, 0s) == Lead{-1, 0s});
    CHECK(ghost.lead(2, 500ms) == Lead{1, 1500ms});
    CHECK(ghost.lead(2, 3s) == Lead{0, 0s});
    CHECK(ghost.lead(1, 3s) == Lead{-1, -1s});
    CHECK(text::lead_text(ghost.lead(3, 4s)) == "1.0 s ahead");
    CHECK(text::lead_text(ghost.lead(3, 9s)) == "4.0 s behind");
    CHECK(text::lead_text(ghost.lead(3, 5s)) == "Neck and neck");
}

TEST_CASE("past where a ghost lost, the lead is in 3BV alone") {
    CHECK(text::lead_text(ghost_ending_on(0).lead(3, 9s)) == "1 3BV ahead");
}

TEST_CASE("a sprint comes back sooner the slower it was") {
    const SprintRecord record{Pattern::OneTwo, {}, {.streak = 2}};
    CHECK(after_answers(record, 1s) == SprintRecord{Pattern::OneTwo, 1s, {3, today + 7 * 24h}});
    CHECK(after_answers(record, 2s).schedule == Schedule{2, today + 24h});
    CHECK(after_answers(record, 3s).schedule == Schedule{0, today + 5min});
    CHECK(after_answers(record, 1s, 1).schedule.streak == 3);
    CHECK(after_answers(record, 1s, 2).schedule == Schedule{0, today + 5min});
    CHECK(after_answers(record, 1s, 10).reaction == 0s);
    CHECK(after_sprint(record, {}, today) == record);
}

TEST_CASE("the sprints due come in order of the time to be won") {
    TimeSums games;
    for (const auto& [pattern, ms] : {std::pair{Pattern::Single, 20'000},
                                      {Pattern::OneOne, 2000},
                                      {Pattern::OneTwo, 1500},
                                      {Pattern::Pair, 9000}}) {
        games.ms[reading(pattern)] = ms;
        games.clicks[reading(pattern)] = 1;
    }
    const std::array records{SprintRecord{Pattern::Single, 700ms}, SprintRecord{Pattern::OneTwo, 6s},
                             SprintRecord{Pattern::Pair, 6s, {0, today + 5min}}};
    CHECK(sprints_due(records, games, today) ==
          std::vector{Pattern::OneTwo, Pattern::OneOne, Pattern::Single});
    CHECK(sprints_due(records, games, today + 5min).front() == Pattern::Pair);
}
