#include "solver/coach/review.hpp"

#include <fmt/core.h>

#include "rules/play.hpp"
#include "solver/coach/clue_sets.hpp"
#include "solver/coach/judge.hpp"
#include "solver/coach/wording.hpp"

namespace mines {
namespace coach {
namespace {

// Follows a game, keeping all that it has deduced so far: what is proved stays proved. So a sound move costs
// only a look at its surroundings, and the whole board is weighed just for guesses and the mine count.
class Grader {
public:
    Grader(const Game& game, const Effort& effort)
        : position_(without_flags(game.position())), known_(position_, effort.stop), effort_{effort.stop} {}

    void follow(const Game& game) {
        for (const Pointer cell : game.last_opened()) position_.tiles[cell] = game.layout().value(cell);
        for (const Pointer cell : game.last_opened()) known_.notice_opened(cell);
    }

    Judgement grade(const Stake& stake) {
        try {
            if (std::ranges::all_of(stake.opened,
                                    [&](Pointer cell) { return is_safe_by_nearby_numbers(cell); }))
                return {.cell = *stake.opened.begin()};
        } catch (const Cancelled&) {
            return {Verdict::Ungraded};
        }
        Odds odds = odds_of(position_, effort_);
        pool_knowledge(odds);
        return judge(position_, odds, stake, effort_);
    }

    // For a move just graded. A proven one gets its reason, where that fits in a line.
    std::string describe(const Judgement& judgement, const Stake& stake) const {
        if (judgement.verdict == Verdict::Proven) {
            if (stake.flags.size() > 0)
                return "No risk: every flag that this chord trusted was provably right.";
            for (const Pointer clue : position_.grid.neighbours(judgement.cell)) {
                const int number = position_.tiles[clue];
                if (position_.is_open(clue) && number > 0 && known_.remainder(clue).mines == 0)
                    return fmt::format("No risk: the {} beside it had all its mines accounted for.", number);
            }
        }
        return judgement.sentence("another cell");
    }

private:
    bool is_safe_by_nearby_numbers(Pointer cell) {
        if (known_.fact(cell) == Fact::Unknown) known_.run();
        constexpr int most_clues = 24;
        Budget budget(effort_.stop);
        if (known_.fact(cell) == Fact::Unknown &&
            search_around(known_, {cell, Fact::Safe}, most_clues, budget))
            known_.assume(cell, Fact::Safe);
        return known_.fact(cell) == Fact::Safe;
    }

    // Past their budget, the odds can know less than the deducer does.
    void pool_knowledge(Odds& odds) {
        for (Pointer cell = 0; cell < position_.grid.cells(); ++cell) {
            Certainty& certainty = odds.certainty[cell];
            if (certainty == Certainty::Safe) known_.assume(cell, Fact::Safe);
            if (certainty == Certainty::Mine) known_.assume(cell, Fact::Mine);
            if (certainty == Certainty::Unknown && known_.fact(cell) != Fact::Unknown)
                certainty = known_.fact(cell) == Fact::Safe ? Certainty::Safe : Certainty::Mine;
        }
    }

    Position position_;
    Deducer known_;
    Effort effort_;  // Without the progress, which is the review's to report.
};

std::vector<int> longest_hesitations(const std::vector<GradedMove>& moves) {
    constexpr Millis shortest{1000};
    constexpr std::size_t most = 3;
    std::vector<int> slow;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (moves[index].thought >= shortest) slow.push_back(index);
    }
    std::ranges::stable_sort(slow, std::greater{}, [&](int index) { return moves[index].thought; });
    slow.resize(std::min(slow.size(), most));
    return slow;
}

void weigh_luck(Review& result, Mode mode) {
    int survived = 0;
    for (const GradedMove& move : result.moves) {
        const bool forgiven = mode == Mode::Fair && move.verdict == Verdict::ForcedGuess;
        if (move.fatal || move.risk == 0 || forgiven) continue;
        ++survived;
        result.luck *= 1 - move.risk;
    }
    const bool lost = !result.moves.empty() && result.moves.back().fatal;
    if (survived > 0) {
        result.luck_sentence =
            fmt::format("The game survived {}; the chance of that was {}.",
                        survived == 1 ? "one guess" : spelled(survived) + " guesses", percent(result.luck));
    } else {
        result.luck_sentence = lost ? "No luck was needed before the last move." : "No luck was needed.";
    }
    if (result.count(Verdict::Ungraded) > 0) result.luck_sentence += " That leaves out the moves not graded.";
}

}  // namespace
}  // namespace coach

int Review::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(moves, verdict, &GradedMove::verdict));
}

Review review(const Recording& recording, const Effort& effort, Mode mode) {
    Review result;
    Play play(recording);
    const Game& game = play.game();
    coach::Grader grader(game, effort);
    Millis last_opening{};
    const auto events = static_cast<int>(recording.events.size());
    for (int index = 0; index < events && !game.is_over() && !effort.cancelled(); ++index) {
        const InputEvent& event = recording.events[index];
        const std::optional<Move> move = play.intent(event);
        const coach::Stake stake = move ? coach::stake_of(game, *move) : coach::Stake{};
        const bool opens = stake.opened.size() > 0;
        if (opens && game.status() == Status::Playing && index >= recording.setup_events) {
            const coach::Judgement judgement = grader.grade(stake);
            if (effort.cancelled()) break;
            result.moves.push_back({.event = index,
                                    .time = event.at - play.started_at(),
                                    .thought = event.at - last_opening,
                                    .cell = judgement.cell,
                                    .verdict = judgement.verdict,
                                    .risk = judgement.risk,
                                    .better = judgement.better,
                                    .sentence = grader.describe(judgement, stake)});
            effort.report(static_cast<double>(index) / events);
        }
        play.feed(event);
        if (!opens) continue;
        last_opening = event.at;
        grader.follow(game);
    }
    if (!result.moves.empty()) result.moves.back().fatal = game.status() == Status::Lost;
    result.hesitations = coach::longest_hesitations(result.moves);
    coach::weigh_luck(result, mode);
    return result;
}

}  // namespace mines
