#include "text/reviews.hpp"

#include "text/figures.hpp"
#include "text/voice.hpp"

namespace mines::text {
namespace {

std::string risk_text_of(const GradedMove& move) {
    const std::string risk = percent_text(move.risk);
    // TRANSLATORS: This stands in brackets after "a guess".
    return move.risk_is_floor ? tr("at least {0} risk", risk) : tr("{0} risk", risk);
}

// Whether a forced guess could have been a better one.
std::string choice_sentence_of(const GradedMove& move, bool better_is_ringed) {
    if (move.is_enclosed) return tr("Opening the safe cells first would not have helped.");
    if (!move.is_compared) return "";
    if (move.better == no_cell) return tr("No other cell was clearly better.");
    const std::string risk = percent_text(move.better_risk);
    return better_is_ringed ? tr("The ringed cell was a safer choice ({0} risk).", risk)
                            : tr("Another cell was a safer choice ({0} risk).", risk);
}

std::string forced_guess_sentence_of(const GradedMove& move, bool better_is_ringed) {
    std::string text = tr("A forced guess ({0}).", risk_text_of(move));
    append_sentence(text, choice_sentence_of(move, better_is_ringed));
    return text;
}

// What proved the player wrong.
std::string evidence_text_of(const Loss& loss) {
    if (loss.clues.empty()) return tr("the mine count");
    return loss.proof && loss.proof->rests_on_count()
               ? tr_plural("the ringed number and the mine count", "the ringed numbers and the mine count",
                           std::ssize(loss.clues))
               : tr_plural("the ringed number", "the ringed numbers", std::ssize(loss.clues));
}

std::string wrong_flag_sentence_of(const Loss& loss) {
    std::string text = tr_plural("A wrong flag: your chord trusted it.",
                                 "Wrong flags: your chord trusted them.", std::ssize(loss.wrong_flags));
    const GradedMove& move = loss.move;
    if (move.verdict == Verdict::Blunder) {
        // TRANSLATORS: {0} is "the ringed numbers" or "the mine count".
        append_sentence(text, tr("You could have told from {0}.", evidence_text_of(loss)));
    } else if (move.verdict == Verdict::ForcedGuess) {
        append_sentence(text, tr("That was a forced guess ({0}).", risk_text_of(move)));
        append_sentence(text, choice_sentence_of(move, false));
    } else if (move.verdict == Verdict::NeedlessGuess) {
        append_sentence(
            text, tr("That was a guess ({0}), and the ticked cell was provably safe.", risk_text_of(move)));
    }
    return text;
}

}  // namespace

std::string title_of(Verdict verdict) {
    constexpr std::array titles{translatable("Proven"), translatable("Forced guess"),
                                translatable("Needless guess"), translatable("Blunder"),
                                translatable("Not graded")};
    return tr(titles[static_cast<int>(verdict)]);
}

std::string sentence_of(const GradedMove& move) {
    if (move.is_slip) return tr("A slip: a click just missed the cell on which it was provably right.");
    switch (move.verdict) {
        case Verdict::Proven:
            if (move.is_chord) return tr("No risk: the cells that this chord opened were provably safe.");
            if (move.satisfied_number > 0)
                return tr("No risk: the {0} beside it had all its mines accounted for.",
                          move.satisfied_number);
            return tr("No risk: the numbers and the mine count left no way for this to be a mine.");
        case Verdict::ForcedGuess: return forced_guess_sentence_of(move, false);
        case Verdict::NeedlessGuess:
            return tr("A needless guess ({0}): another cell was provably safe.", risk_text_of(move));
        case Verdict::Blunder:
            return move.safe_flag == no_cell
                       ? tr("A blunder: this was provably a mine.")
                       : tr("A blunder: the chord trusted a flag that was provably wrong.");
        case Verdict::Ungraded: break;
    }
    return tr("This position was too tangled to tell whether the move was sound.");
}

std::string sentence_of(const Loss& loss) {
    switch (loss.cause) {
        case Loss::Cause::ForcedGuess: return forced_guess_sentence_of(loss.move, true);
        case Loss::Cause::NeedlessGuess:
            return tr("A needless guess ({0}): the ticked cell was provably safe.", risk_text_of(loss.move));
        case Loss::Cause::ProvableMine:
            // TRANSLATORS: {0} is "the ringed numbers" or "the mine count".
            return tr("A provable mine: {0} gave it away.", evidence_text_of(loss));
        case Loss::Cause::WrongFlag: return wrong_flag_sentence_of(loss);
        case Loss::Cause::Slip:
            return loss.move.is_chord
                       ? tr("A slip: a flag just missed its mine, and your chord trusted it.")
                       : tr("A slip: your click just missed the ticked cell, which was provably safe.");
        case Loss::Cause::Unknown: break;
    }
    return sentence_of(loss.move);
}

std::string luck_sentence_of(const Review& review) {
    const bool lost = !review.moves.empty() && review.moves.back().fatal;
    std::string text = review.guesses_survived > 0
                           ? tr_plural("The game survived one guess; the chance of that was {1}.",
                                       "The game survived {0} guesses; the chance of that was {1}.",
                                       review.guesses_survived, percent_text(review.luck))
                       : lost ? tr("No luck was needed before the last move.")
                              : tr("No luck was needed.");
    if (review.count(Verdict::Ungraded) > 0)
        append_sentence(text, tr("That leaves out the moves not graded."));
    return text;
}

std::string accuracy_sentence_of(const Review& review) {
    if (!review.accuracy()) return "";
    const int mistakes = review.count(Verdict::NeedlessGuess) + review.count(Verdict::Blunder);
    const std::string accuracy = percent_text(review.accuracy());
    if (mistakes == 0) return tr("Accuracy {0}: no mistakes.", accuracy);
    const auto graded = std::ssize(review.moves) - review.count(Verdict::Ungraded);
    // TRANSLATORS: {1} is a percentage; {2} is "120 moves".
    return tr_plural("Accuracy {1}: one mistake in {2}.", "Accuracy {1}: {0} mistakes in {2}.", mistakes,
                     accuracy, tr_plural("one move", "{0} moves", graded));
}

std::string best_deduction_sentence_of(const Review& review) {
    if (!review.best_deduction) return "";
    const Pattern pattern = review.best_deduction->pattern;
    const std::string time = clock_text(review.moves[review.best_deduction->move].time);
    switch (pattern) {
        case Pattern::Pair: return tr("The best deduction was at {0}, from a pair of numbers.", time);
        case Pattern::Chain: return tr("The best deduction was at {0}, from a chain of numbers.", time);
        case Pattern::MineCount: return tr("The best deduction was at {0}, from the mine count.", time);
        default: return tr("The best deduction was at {0}, from a {1} pattern.", time, name_of(pattern));
    }
}

}  // namespace mines::text
