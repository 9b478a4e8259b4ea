#include "solver/coach/review.hpp"

#include <utility>

#include "rules/play.hpp"
#include "solver/coach/clue_sets.hpp"
#include "solver/coach/judge.hpp"
#include "solver/coach/naming.hpp"

namespace mines {
namespace coach {
namespace {

// Follows a game, keeping all that it has deduced so far: what is proved stays proved. So a sound move costs
// only a look at its surroundings, and layouts are counted just for guesses and the mine count.
class Reviewer {
public:
    Reviewer(const Game& game, const Effort& effort)
        : position_(without_flags(game.position())),
          known_(position_, effort),
          effort_(effort.unwatched()),
          judge_(game.grid(), tracker_, effort) {}

    void follow(const Game& game) {
        for (const Pointer cell : game.last_opened()) position_.tiles[cell] = game.layout().value(cell);
        for (const Pointer cell : game.last_opened()) known_.notice_opened(cell);
        if (!is_tracking_) return;
        for (const Pointer cell : game.last_opened()) tracker_.reveal(cell, game.layout().value(cell));
    }

    // `game` is as it stood before the move.
    GradedMove grade(const Game& game, const Stake& stake) {
        beyond_pairs_.reset();
        try {
            if (std::ranges::all_of(stake.opened,
                                    [&](Pointer cell) { return is_safe_by_nearby_numbers(cell); })) {
                const Pointer cell = *stake.opened.begin();
                return {.cell = cell,
                        .is_chord = stake.flags.size() > 0,
                        .satisfied_number = satisfied_number(cell)};
            }
        } catch (const Cancelled&) {
            return {.verdict = Verdict::Ungraded};
        }
        if (!std::exchange(is_tracking_, true)) tracker_.follow(position_, effort_);
        tracker_.update(effort_);
        for (const Pointer cell : stake.opened) {
            if (tracker_.certainty(cell) == Certainty::Safe && known_.fact(cell) == Fact::Unknown)
                beyond_pairs_ = needs_count(cell) ? Pattern::MineCount : Pattern::Chain;
        }
        pool_knowledge();
        return judge_.grade(game, stake);
    }

    // The hardest idea that the move just graded took, if it was proven. Only what beats `best` is worked
    // out.
    Pattern pattern_beyond(Pattern best, const GradedMove& move) const {
        if (move.verdict != Verdict::Proven) return Pattern::Single;
        if (beyond_pairs_ || best >= Pattern::Pair) return beyond_pairs_.value_or(Pattern::Single);
        const Deduction& reason = known_.deductions()[known_.reason(move.cell)];
        // Cells opened since the pair was found may have made it needless.
        if (!reason.is_pair() || is_plainly_safe(move.cell) || !takes_both_numbers(known_, reason))
            return Pattern::Single;
        const std::optional<NamedPattern> named = named_pattern(known_, reason, position_);
        return named ? named->pattern : Pattern::Pair;
    }

private:
    bool is_plainly_safe(Pointer cell) const {
        const auto is_plain = [&](Pointer mine) {
            return known_.fact(mine) == Fact::Mine && is_plain_mine(position_, mine);
        };
        return std::ranges::any_of(position_.grid.neighbours(cell), [&](Pointer clue) {
            return position_.is_open(clue) &&
                   position_.tiles[clue] == std::ranges::count_if(hidden_around(position_, clue), is_plain);
        });
    }

    int satisfied_number(Pointer cell) const {
        const Deduction& reason = known_.deductions()[known_.reason(cell)];
        if (reason.rich == no_cell && reason.poor != no_cell) return position_.tiles[reason.poor];
        for (const Pointer clue : position_.grid.neighbours(cell)) {
            const int number = position_.tiles[clue];
            if (position_.is_open(clue) && number > 0 && known_.remainder(clue).mines == 0) return number;
        }
        return 0;
    }

    bool is_safe_by_nearby_numbers(Pointer cell) {
        if (known_.fact(cell) == Fact::Unknown) known_.run();
        constexpr int most_clues = 24;
        if (known_.fact(cell) == Fact::Unknown && numbers_prove_safe(cell, most_clues)) {
            known_.assume(cell, Fact::Safe);
            beyond_pairs_ = Pattern::Chain;
        }
        return known_.fact(cell) == Fact::Safe;
    }

    bool numbers_prove_safe(Pointer cell, int most_clues) const {
        SearchAllowance allowance(effort_);
        return search_around(known_, {cell, Fact::Safe}, most_clues, allowance).has_value();
    }

    bool needs_count(Pointer cell) const {
        constexpr int most_clues = 500;
        try {
            return !numbers_prove_safe(cell, most_clues);
        } catch (const Cancelled&) {
            return false;
        }
    }

    void pool_knowledge() {
        for (; pooled_ < tracker_.proved().size(); ++pooled_) {
            const Pointer cell = tracker_.proved()[pooled_];
            Pacer(effort_).at(pooled_);
            if (tracker_.certainty(cell) == Certainty::Safe) known_.assume(cell, Fact::Safe);
            if (tracker_.certainty(cell) == Certainty::Mine) known_.assume(cell, Fact::Mine);
        }
        if (tracker_.is_exact()) return;
        // Past its budget, the tracker can know less than the deducer does.
        for (const Pointer cell : known_.decided())
            tracker_.assume(cell, known_.fact(cell) == Fact::Safe ? Certainty::Safe : Certainty::Mine);
        tracker_.update(effort_);
    }

    Position position_;
    Deducer known_;
    Effort effort_;                        // Without the progress, which is the review's to report.
    std::optional<Pattern> beyond_pairs_;  // What the last move took, if pairs were not enough.
    Tracker tracker_;
    bool is_tracking_ = false;  // Many games never need it.
    std::size_t pooled_ = 0;    // Of the cells that it has proved.
    Judge judge_;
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
    for (const GradedMove& move : result.moves) {
        const bool forgiven = mode == Mode::Fair && move.verdict == Verdict::ForcedGuess;
        if (move.fatal || move.risk == 0 || forgiven) continue;
        ++result.guesses_survived;
        result.luck *= 1 - move.risk;
    }
}

}  // namespace
}  // namespace coach

Pointer GradedMove::cell_to_prove() const {
    switch (verdict) {
        case Verdict::Proven: return cell;
        case Verdict::NeedlessGuess: return better;
        case Verdict::Blunder: return safe_flag == no_cell ? cell : safe_flag;
        default: return no_cell;
    }
}

std::optional<double> Review::accuracy() const {
    const auto graded = std::ssize(moves) - count(Verdict::Ungraded);
    if (graded == 0) return std::nullopt;
    return (count(Verdict::Proven) + count(Verdict::ForcedGuess)) / static_cast<double>(graded);
}

int Review::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(moves, verdict, &GradedMove::verdict));
}

Review review(const Recording& recording, const Effort& effort, Mode mode) {
    Review result;
    Play play(recording);
    const Game& game = play.game();
    coach::Reviewer reviewer(game, effort);
    Millis last_opening{};
    const auto events = static_cast<int>(recording.events.size());
    result.moves.reserve(std::min(events, game.safe_cells_left()));
    for (int index = 0; index < events && !game.is_over() && !effort.cancelled(); ++index) {
        const InputEvent& event = recording.events[index];
        const std::optional<Move> move = play.intent(event);
        const coach::Stake stake = move ? coach::stake_of(game, *move) : coach::Stake{};
        const bool opens = stake.opened.size() > 0;
        if (opens && game.status() == Status::Playing && index >= recording.setup_events) {
            GradedMove graded = reviewer.grade(game, stake);
            if (effort.cancelled()) break;
            graded.event = index;
            graded.time = event.at - play.started_at();
            graded.thought = event.at - last_opening;
            const Pattern best = result.best_deduction.value_or(BestDeduction{}).pattern;
            if (const Pattern pattern = reviewer.pattern_beyond(best, graded); pattern > best)
                result.best_deduction = {static_cast<int>(result.moves.size()), pattern};
            result.moves.push_back(graded);
            effort.report(static_cast<double>(index) / events);
        }
        play.feed(event);
        if (!opens) continue;
        last_opening = event.at;
        reviewer.follow(game);
    }
    if (!result.moves.empty()) result.moves.back().fatal = game.status() == Status::Lost;
    result.hesitations = coach::longest_hesitations(result.moves);
    coach::weigh_luck(result, mode);
    return result;
}

}  // namespace mines
