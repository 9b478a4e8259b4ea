#include "text/proofs.hpp"

#include <fmt/core.h>

#include "text/figures.hpp"
#include "text/steps.hpp"

namespace mines::text {
namespace {

std::string where_to_look(const Proof& proof) {
    if (proof.named && proof.named->is_reduced()) {
        std::string text = tr("Look at these numbers.");
        append_sentence(text, subtraction_sentence_of(*proof.named));
        return text;
    }
    switch (proof.pattern) {
        case Pattern::Single: return tr("Look at this number. Can you tell where all its mines are?");
        case Pattern::Pair:
            return tr("Look at these two numbers. How many mines lie in the cells that they share?");
        case Pattern::Chain: return tr("Look at these numbers together. What does each leave for the next?");
        case Pattern::MineCount:
            return tr("The numbers alone are not enough. How many mines are left to find?");
        default: return tr("Look at these numbers. They make a {0} pattern.", name_of(proof.pattern));
    }
}

std::string advice_without_warning(const Advice& advice) {
    switch (advice.kind) {
        case Advice::Kind::SafeCell: return advice.hint ? where_to_look(*advice.hint) : "";
        case Advice::Kind::WrongFlag: return tr("This flag is wrong: the cell under it is provably safe.");
        case Advice::Kind::Guess:
            return advice.is_flagged ? tr("No cell is provably safe, so you must guess. The one under this "
                                          "flag is your best chance: its risk of a mine is {0}.",
                                          percent_text(advice.risk))
                                     : tr("No cell is provably safe, so you must guess. This one is your "
                                          "best chance: its risk of a mine is {0}.",
                                          percent_text(advice.risk));
        case Advice::Kind::FirstMove:
            return tr(
                "Your first cell is always safe, so start anywhere. A corner is the likeliest to open up "
                "some room.");
        case Advice::Kind::TooHard:
            return tr(
                "No safe cell was found, but this position is too tangled to be sure that there is none.");
        case Advice::Kind::Finished: break;
    }
    return tr("Every safe cell is open.");
}

}  // namespace

std::string title_of(Pattern pattern) {
    switch (pattern) {
        case Pattern::Single: return tr("Single number");
        case Pattern::Pair: return tr("Pair of numbers");
        case Pattern::Chain: return tr("Chain of numbers");
        case Pattern::MineCount: return tr("Mine count");
        default: return std::string(name_of(pattern));
    }
}

std::string label_of(const Group& group) {
    constexpr std::array signs{"≥", "≤", "="};
    return fmt::format("{}{}", signs[static_cast<int>(group.bound)], group.mines);
}

std::string sentence_of(const ProofStep& step) { return sentence_of(step, Voice()); }

std::string sentence_of(const Advice& advice) {
    std::string text = advice_without_warning(advice);
    if (advice.suspect_flags.empty()) return text;
    append_sentence(text, tr("These flags cannot all be right: they are too many for the {0} beside them.",
                             advice.overflagged_number));
    return text;
}

std::string written_proof(const Proof& proof) {
    const Voice voice(proof.grid);
    const std::string cell = voice.cell(proof.cell);
    std::string text = proof.is_mine ? tr("Cell {0} is a mine.", cell) : tr("Cell {0} is safe.", cell);
    for (const ProofStep& step : proof.steps) append_sentence(text, sentence_of(step, voice));
    return text;
}

std::string written_advice(const Advice& advice) {
    if (advice.kind == Advice::Kind::Guess) return tr("No cell is provably safe.");
    if (!advice.hint) return advice_without_warning(advice);
    std::string text;
    if (advice.is_flagged) text = tr("The flag at {0} is wrong.", Voice(advice.hint->grid).cell(advice.cell));
    append_sentence(text, written_proof(*advice.hint));
    return text;
}

}  // namespace mines::text
