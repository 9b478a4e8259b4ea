// explain_loss(), from review.hpp.
#include <fmt/core.h>

#include "rules/play.hpp"
#include "solver/coach/hint.hpp"
#include "solver/coach/judge.hpp"

namespace mines {
namespace coach {
namespace {

std::vector<Pointer> clues_for(const Position& position, Pointer cell, const Effort& effort) {
    std::optional<Proof> proof = prove(position, cell, effort);
    return proof ? std::move(proof->clues) : std::vector<Pointer>{};
}

std::string_view ringed_clues(const Loss& loss) {
    return loss.clues.empty()       ? "the mine count"
           : loss.clues.size() == 1 ? "the ringed number"
                                    : "the ringed numbers";
}

void blame_flags(Loss& loss, const Judgement& judgement) {
    loss.cause = Loss::Cause::WrongFlag;
    const bool one = loss.wrong_flags.size() == 1;
    loss.sentence = one ? "A wrong flag: your chord trusted it" : "Wrong flags: your chord trusted them";
    switch (judgement.verdict) {
        case Verdict::Blunder:
            loss.sentence += fmt::format(", though {} ruled that out.", ringed_clues(loss));
            break;
        case Verdict::ForcedGuess:
            loss.sentence += fmt::format(", which was a forced guess ({}); {}.", judgement.risk_text(),
                                         judgement.choice_text("another cell"));
            loss.better = no_cell;  // Beside a wrong flag, it would be taken for a safe cell.
            break;
        case Verdict::NeedlessGuess:
            loss.sentence += fmt::format(", which was a guess ({}). The ticked cell was provably safe.",
                                         judgement.risk_text());
            break;
        default: loss.sentence += '.';
    }
}

void blame_opening(Loss& loss, const Judgement& judgement) {
    const bool was_forced = judgement.verdict == Verdict::ForcedGuess;
    loss.sentence = judgement.sentence(was_forced ? "the ringed cell" : "the ticked cell");
    if (was_forced) loss.cause = Loss::Cause::ForcedGuess;
    if (judgement.verdict == Verdict::NeedlessGuess) loss.cause = Loss::Cause::NeedlessGuess;
    if (judgement.verdict == Verdict::Blunder) {
        loss.cause = Loss::Cause::ProvableMine;
        loss.sentence = fmt::format("A provable mine: {} gave it away.", ringed_clues(loss));
    }
}

Loss explain(const Game& game, const Stake& stake, Pointer mine, const Effort& effort) {
    const Position position = without_flags(game.position());
    const Judgement judgement = judge(position, odds_of(position, effort), stake, effort);
    Loss loss{
        .mine = mine, .risk = judgement.risk, .better = judgement.better, .clues = judgement.better_clues};
    if (judgement.verdict == Verdict::Blunder) {
        loss.better = no_cell;  // The line is about the mistake, and a second mark would distract.
        loss.clues = clues_for(position,
                               judgement.safe_flag == no_cell ? judgement.cell : judgement.safe_flag, effort);
    }
    for (const Pointer flag : stake.flags) {
        if (!game.layout().has_mine(flag)) loss.wrong_flags.push_back(flag);
    }
    if (loss.wrong_flags.empty()) {
        blame_opening(loss, judgement);
    } else {
        blame_flags(loss, judgement);
    }
    return loss;
}

}  // namespace
}  // namespace coach

std::optional<Loss> explain_loss(const Recording& recording, const Effort& effort) {
    Play play(recording);
    for (const InputEvent& event : recording.events) {
        if (effort.cancelled()) break;
        if (const std::optional<Move> move = play.intent(event)) {
            const coach::Stake stake = coach::stake_of(play.game(), *move);
            for (const Pointer cell : stake.opened) {
                if (recording.layout.has_mine(cell)) return coach::explain(play.game(), stake, cell, effort);
            }
        }
        play.feed(event);
    }
    return std::nullopt;
}

}  // namespace mines
