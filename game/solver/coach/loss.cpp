// explain_loss(), from review.hpp.
#include "rules/play.hpp"
#include "solver/coach/hint.hpp"
#include "solver/coach/judge.hpp"

namespace mines {
namespace coach {
namespace {

Loss::Cause cause_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::ForcedGuess: return Loss::Cause::ForcedGuess;
        case Verdict::NeedlessGuess: return Loss::Cause::NeedlessGuess;
        case Verdict::Blunder: return Loss::Cause::ProvableMine;
        default: return Loss::Cause::Unknown;
    }
}

Loss explain(const Game& game, const Stake& stake, Pointer mine, const Effort& effort) {
    const Position position = game.position();
    Tracker tracker;
    tracker.follow(position, effort);
    Loss loss{.mine = mine, .move = Judge(game.grid(), tracker, effort).grade(game, stake)};
    loss.move.fatal = true;
    loss.risk = loss.move.risk;
    for (const Pointer flag : stake.flags) {
        if (!game.layout().has_mine(flag)) loss.wrong_flags.push_back(flag);
    }
    loss.cause = loss.wrong_flags.empty() ? cause_of(loss.move.verdict) : Loss::Cause::WrongFlag;
    // Beside a blunder a second mark would distract, and beside a wrong flag a guess would be taken as safe.
    if (loss.move.verdict == Verdict::NeedlessGuess || loss.cause == Loss::Cause::ForcedGuess)
        loss.better = loss.move.better;
    loss.proof = prove(position, loss.move.cell_to_prove(), effort);
    if (loss.proof) loss.clues = loss.proof->clues;
    return loss;
}

}  // namespace
}  // namespace coach

std::optional<Loss> explain_loss(const Recording& recording, const Effort& effort) {
    Play play(recording);
    for (int index = 0; index < std::ssize(recording.events) && !effort.cancelled(); ++index) {
        const InputEvent& event = recording.events[index];
        if (const std::optional<Move> move = play.intent(event)) {
            const coach::Stake stake = coach::stake_of(play.game(), *move);
            for (const Pointer cell : stake.opened) {
                if (!recording.layout.has_mine(cell)) continue;
                Loss loss = coach::explain(play.game(), stake, cell, effort);
                loss.move.event = index;
                return loss;
            }
        }
        play.feed(event);
    }
    return std::nullopt;
}

}  // namespace mines
